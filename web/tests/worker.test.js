// What only the page as one file has to do.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, it } from "node:test";
import {
  BATTLE,
  click,
  fragment,
  movesMade,
  openFile,
  OUT_OF_REACH,
  projectFile,
  scenarios,
  settled,
  whowins,
} from "./harness.js";

const skip = !process.env.WHOWINS_PAGE;

/** From now on, the page notes every answer of its worker. */
async function listen(page) {
  await page.addInitScript(() => {
    const answers = (globalThis.answers = []);
    globalThis.Worker = class extends globalThis.Worker {
      constructor(address) {
        super(address);
        this.addEventListener(
          "message",
          ({ data }) => data.line && answers.push(JSON.parse(data.line)),
        );
      }
    };
  });
  await page.reload();
  await settled(page);
  return () => page.evaluate(() => globalThis.answers.findLast((line) => line.analysis).analysis);
}

const RANDOM_INPUTS = {
  dance: ["--size", 7, "--turns", 8, "--doubles", 4],
  devu: ["--size", 30],
  zcut: ["--size", 4],
  geography: ["--size", 14],
  words: ["--size", 90, "--letters", 9],
  token: ["--size", 20],
};

describe("the page as one file", { skip }, () => {
  const scenario = scenarios();

  it("is small", () => assert.ok(statSync(process.env.WHOWINS_PAGE).size <= 4e6));

  for (const [game, sizes] of Object.entries(RANDOM_INPUTS)) {
    scenario(`agrees with the command line on ${game}`, "", async (page) => {
      const lastAnalysis = await listen(page);
      const folder = mkdtempSync(join(tmpdir(), "whowins-"));
      const facts = ({ verdict, value, moves }) => ({ verdict, value, moves });
      await page.selectOption("#seconds", "60");
      await click(page, "#marking");
      for (let seed = 1; seed <= 8; seed++) {
        const input = whowins("gen", game, ...sizes, "--seed", seed);
        const start = /^(geography|token)$/.test(game)
          ? { start: input.match(/^[ea] (\w+) \w+/m)[1] }
          : {};
        const flags = game === "zcut" ? ["--value"] : start.start ? ["--start", start.start] : [];
        writeFileSync(join(folder, "input"), input);
        const native = JSON.parse(
          whowins(game, join(folder, "input"), ...flags, "--moves", "--json"),
        );
        await page.evaluate(() => (globalThis.answers.length = 0));
        await page.evaluate(
          (hash) => (globalThis.location.hash = hash),
          fragment({ game, input, ...start }),
        );
        await page.waitForFunction(() => globalThis.answers.some((line) => line.analysis));
        assert.deepEqual(facts(await lastAnalysis()), facts(native), `seed ${seed}`);
      }
      rmSync(folder, { recursive: true });
    });
  }

  const HARD = { game: "dance", input: projectFile("bench/dance/n08-01.in") };
  scenario("keeps what it has learnt from move to move", fragment(HARD), async (page) => {
    const lastAnalysis = await listen(page);
    await page.selectOption("#seconds", "60");
    await click(page, "#marking");
    const first = (await lastAnalysis()).statistics.nodes;
    await click(page, "#moves button");
    await click(page, "#undo");
    assert.ok(first > 1000 && (await lastAnalysis()).statistics.nodes < first / 4);
  });

  scenario("starts a worker that has died again", fragment(BATTLE), async (page) => {
    await page.workers()[0].evaluate(() => void setTimeout(() => globalThis.close()));
    await click(page, "#marking");
    assert.match(await page.textContent("#analysis h3"), /win for you/);
  });

  scenario("stops the search that is cancelled", fragment(OUT_OF_REACH), async (page) => {
    await page.selectOption("#seconds", "60");
    await page.click("#solver-move");
    await page.locator("#progress-text", { hasText: /\d s, / }).waitFor();
    await click(page, "#cancel");
    await click(page, "#moves button");
    assert.equal((await movesMade(page)).length, 1);
  });
});

describe("the page in a browser that gives it 24 MB", { skip }, () => {
  const scenario = scenarios(["--js-flags=--wasm-max-mem-pages=384"]);
  const cells = Array.from({ length: 30_000 }, (_, cell) => cell);
  const graph = cells
    .map((v) => `v${v} v${(v + 1) % 30_000}\nv${v} v${(v * 7 + 2) % 30_000}\n`)
    .join("");

  scenario("says so, and plays on", fragment({ game: "geography", input: "a b" }), async (page) => {
    await page.selectOption("#seconds", "60");
    await openFile(page, "large.txt", graph);
    await click(page, "#marking");
    assert.equal(await page.textContent("#analysis h3"), "Undecided: there was not enough memory");
    await click(page, "#marking");
    await click(page, "#solver-move");
    assert.match(await page.textContent("#remark"), /only a guess: there was not enough memory/);
  });
});
