// Times the page's solver in Chromium against the command line on one thread.
// Usage: node web/scripts/bench.js PAGE.html WHOWINS [DICTIONARY OPENINGS]
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { startBrowser } from "../tests/harness.js";

const [file, program, dictionary, openings] = process.argv.slice(2);
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const compare = (name, ours, native) =>
  row(name, ours.toFixed(3), native.toFixed(3), (ours / native).toFixed(2));

function natively(...words) {
  const flags = ["--threads", "1", "--stats"];
  const { stdout, stderr } = spawnSync(program, [...words, ...flags], { encoding: "utf8" });
  const [, all, reading] = stderr.match(/stats: (\S+) s.*; (\S+) s of it reading/);
  return { verdict: stdout.trim(), reading: Number(reading), searching: all - reading };
}

/** Runs within the page, and lets the benchmark talk to its worker. */
function tapWorker() {
  globalThis.Worker = class extends globalThis.Worker {
    postMessage(job) {
      super.postMessage(job);
      globalThis.ask = (question) =>
        new Promise((resolve) => {
          const request = new TextEncoder().encode(JSON.stringify(question));
          const begun = performance.now();
          let answer;
          this.onmessage = ({ data }) => {
            if (data.line) answer = JSON.parse(data.line);
            if (data === "done")
              resolve({ ...answer.reply, all: (performance.now() - begun) / 1e3 });
          };
          super.postMessage({ solver: job.solver, request });
        });
    }
  };
}

const browser = await startBrowser();
const page = await browser.newPage();
await page.addInitScript(tapWorker);
await page.goto(pathToFileURL(file).href);
await page.evaluate(async () => {
  const until = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((resume) => setTimeout(resume, 5));
  };
  await until("#moves button");
  document.querySelector("#marking").click();
  await until("#analysis h3");
  globalThis.firstVerdict = performance.now() / 1e3;
});
console.log(`${statSync(file).size} bytes`);
console.log(`${await page.evaluate(() => globalThis.firstVerdict)} s to the first verdict\n`);
row("job", "seconds in the page", "native seconds", "ratio");
row("---", "---", "---", "---");

async function inPage(question) {
  const asked = { options: {}, history: [], want: "reply", seconds: 60, ...question };
  return page.evaluate((each) => globalThis.ask({ input: globalThis.list, ...each }), asked);
}

async function total(name, cases) {
  let [ours, native] = [0, 0];
  for (const [question, words] of cases) {
    const [found, expected] = [await inPage(question), natively(...words)];
    if (found.verdict !== expected.verdict) throw new Error(`The verdicts differ: ${words}`);
    ours += found.statistics.seconds;
    native += expected.searching;
  }
  compare(name, ours, native);
}

const folder = fileURLToPath(new URL("../../bench/dance/", import.meta.url));
const battles = readdirSync(folder).filter((name) => /^n(09|10)/.test(name));
await total(
  "hard battles of 9 and 10 moves",
  battles.map((name) => [
    { game: "dance", input: readFileSync(folder + name, "utf8"), want: "verdict" },
    ["dance", folder + name],
  ]),
);
if (dictionary) {
  await page.evaluate((list) => (globalThis.list = list), readFileSync(dictionary, "utf8"));
  const words = readFileSync(openings, "utf8").match(/^\S+(?=\t(Win|Lose))/gm);
  const read = await inPage({ game: "words", want: "position", history: words.slice(0, 1) });
  compare(
    "reading the dictionary",
    read.all,
    natively("words", dictionary, "--played", words[0]).reading,
  );
  const cases = words.map((word) => [
    { game: "words", history: [word], want: "verdict" },
    ["words", dictionary, "--played", word],
  ]);
  await total(
    "every tenth opening",
    cases.filter((_, index) => index % 10 === 0),
  );
  await inPage({ game: "words", input: "a", want: "position" }); // It forgets what it has learnt.
  await total("all openings", cases);
}
await browser.close();
