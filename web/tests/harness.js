import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export async function startServer() {
  const program = process.env.WHOWINS_SERVE;
  if (!program) throw new Error("Set WHOWINS_SERVE to the path of whowins-serve.");
  const child = spawn(program, ["--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  await once(child, "spawn");
  for await (const address of createInterface({ input: child.stdout })) {
    return { address, stop: () => child.kill() };
  }
  throw new Error(`${program} ended without printing its address.`);
}

export function findBrowser(variable, names) {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path) throw new Error(`Put ${names[0]} on PATH, or set ${variable} to its path.`);
  return path;
}

export function startBrowser() {
  const executablePath = findBrowser("CHROMIUM", ["chromium", "chromium-browser"]);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export function fragment(fields, moves = []) {
  return `#${new URLSearchParams([...Object.entries(fields), ...moves.map((move) => ["move", move])])}`;
}

export async function settled(page) {
  await page.locator("#games button").first().waitFor();
  await page.locator("body[data-busy=false]").waitFor();
}

export async function click(page, selector) {
  await page.locator(selector).first().click();
  await settled(page);
}

export async function openFile(page, name, contents) {
  const asked = page.waitForRequest("**/api/position");
  await page.setInputFiles("#file", {
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(contents),
  });
  await asked;
  await settled(page);
}

/** Cytoscape draws on a canvas, and keeps its instance on the container. */
export async function clickVertex(page, label) {
  const graph = page.locator("#graph");
  const position = await graph.evaluate(
    (box, wanted) =>
      box._cyreg.cy
        .nodes()
        .filter((node) => node.data("label") === wanted)
        .renderedPosition(),
    label,
  );
  await graph.click({ position });
  await settled(page);
}

export function movesMade(page) {
  return page.locator("#history li").allTextContents();
}
