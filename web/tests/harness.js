import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, it } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** The page as one file if WHOWINS_PAGE names it, and else from a server. */
export function startPage() {
  const file = process.env.WHOWINS_PAGE;
  return file ? { address: pathToFileURL(file).href, stop() {} } : startServer();
}

/** Runs the command line, which lies beside the server. */
export function whowins(...words) {
  const program = join(dirname(process.env.WHOWINS_SERVE), "whowins");
  return execFileSync(program, words.map(String), { encoding: "utf8" });
}

async function startServer() {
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

export function startBrowser(flags = []) {
  const executablePath = findBrowser("CHROMIUM", ["chromium", "chromium-browser"]);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...flags] });
}

/**
 * Returns the function that defines a test of a suite. Each has a browser profile of its own, and
 * also fails on a script error, a dialog or a request that leaves the page.
 */
export function scenarios(flags = []) {
  let site, browser;
  before(async () => {
    site = await startPage();
    browser = await startBrowser(flags);
  });
  after(async () => {
    await browser?.close();
    site?.stop();
  });
  return (name, link, steps) =>
    it(name, async () => {
      const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
      context.setDefaultTimeout(20_000);
      const page = await context.newPage();
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("dialog", (dialog) => {
        faults.push(`dialog: ${dialog.message()}`);
        void dialog.dismiss();
      });
      page.on("console", (message) => {
        if (/Content Security Policy/.test(message.text())) faults.push(message.text());
      });
      page.on("request", (request) => {
        const address = request.url();
        if (!address.startsWith(site.address) && !address.startsWith("blob:")) faults.push(address);
      });
      try {
        await page.goto(site.address + link);
        await settled(page);
        await steps(page);
        assert.deepEqual(faults, []);
      } finally {
        await context.close();
      }
    });
}

export const BATTLE = { game: "dance", input: "3\n2\n0 0\n0 1\n" };
export const BOWTIE = { game: "geography", input: "a b\nb c\nc a\nc d\nd e\ne c\n", start: "a" };
export const BOARD = { game: "zcut", input: "2 5\n2 1\n2 2\n2 4\n3 3\n4 4\n" };
export const WORDS = { game: "words", input: "cat\ntiger\nrat\ntea\ndog" };
export const OUT_OF_REACH = { game: "dance", input: projectFile("bench/dance/n16-01.in") };

export function projectFile(path) {
  return readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
}

export async function download(page, selector) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  return file.path();
}

export function inGraph(page, read) {
  return page.locator("#graph").evaluate(read);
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

export function chooseFiles(page, files) {
  const named = Object.entries(files).map(([name, contents]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(contents),
  }));
  return page.setInputFiles("#file", named);
}

export async function openFile(page, name, contents) {
  await page.locator("#encoding-field").evaluate((field) => (field.hidden = true));
  await chooseFiles(page, { [name]: contents });
  await page.locator("#encoding-field:not([hidden])").waitFor({ state: "attached" });
  await settled(page);
}

/** Cytoscape draws on a canvas, and keeps its instance on the container. */
export async function clickVertex(page, label) {
  const graph = page.locator("#graph");
  const position = await graph.evaluate(
    (box, wanted) =>
      box._cyreg.cy
        .nodes()
        .filter(
          (node) =>
            node
              .data("label")
              .replace(/^[✓✕=?] /, "")
              .split(" ")[0] === wanted,
        )
        .renderedPosition(),
    label,
  );
  await graph.click({ position });
  await settled(page);
}

export function movesMade(page) {
  return page.locator("#history li").allTextContents();
}
