// The main tests in Firefox and WebKit. Playwright drives only versions that it has patched, so
// each of these is a script that runs within the page.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, before, describe, it } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { findBrowser, fragment, OUT_OF_REACH, startPage } from "./harness.js";

async function startFirefox() {
  const executablePath = findBrowser("FIREFOX", ["firefox", "firefox-esr"]);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  const page = await browser.newPage();
  return {
    open: (address) => page.goto(address),
    run: (source) => page.evaluate(source),
    stop: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** By WebDriver, on a display of its own. */
async function startWebKit() {
  const port = await freePort();
  const words = ["-a", findBrowser("WEBKIT", ["WebKitWebDriver"]), `--port=${port}`];
  const driver = spawn("xvfb-run", words, { detached: true, stdio: "ignore" });
  const post = async (path, body) => {
    // The driver garbles a script that is not ASCII.
    const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
    const request = { method: "POST", body: JSON.stringify(body).replace(/[^ -~]/g, escaped) };
    const response = await globalThis.fetch(`http://127.0.0.1:${port}/session${path}`, request);
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  };
  let session;
  for (let tries = 0; !session && tries < 60; tries++)
    session = await post("", { capabilities: {} }).catch(() => pause(500));
  return {
    open: (url) => post(`/${session.sessionId}/url`, { url }),
    run: (source) =>
      post(`/${session.sessionId}/execute/sync`, { script: `return ${source}`, args: [] }),
    stop: () => process.kill(-driver.pid),
  };
}

/** Runs within the page, and gives the steps their tools. */
async function inPage(steps) {
  const find = (selector) => document.querySelector(selector);
  const until = async (selector) => {
    while (!find(selector)) await new Promise((resume) => setTimeout(resume, 20));
  };
  const click = (selector) => {
    find(selector).click();
    return until("body[data-busy=false]");
  };
  const texts = (selector) =>
    [...document.querySelectorAll(selector)].map((item) => item.textContent);
  await until("body[data-busy=false] #games button");
  return steps({ find, until, click, texts });
}

for (const [name, startBrowser] of [
  ["Firefox", startFirefox],
  ["WebKit", startWebKit],
]) {
  const skip = name === "WebKit" && !process.env.WHOWINS_PAGE;
  describe(`the page in ${name}`, { skip, timeout: 300_000 }, () => {
    let site, browser;
    before(async () => {
      site = await startPage();
      browser = await startBrowser();
    });
    after(async () => {
      await browser?.stop();
      site?.stop();
    });

    async function visit(link, steps) {
      await browser.open("about:blank");
      await browser.open(site.address + link);
      return browser.run(`(${inPage})(${steps})`);
    }

    it("plays a move of each game, and gets an answer", async () => {
      const lengths = await visit("", async ({ click, texts }) => {
        const made = [];
        for (const game of ["geography", "words", "token", "zcut", "devu", "dance"]) {
          await click(`#games [value=${game}]`);
          await click("#moves button");
          made.push(texts("#history li").length);
        }
        return made;
      });
      assert.deepEqual(lengths, [2, 2, 2, 2, 1, 2]);
    });

    it("plays on after a cancelled search", async () => {
      const made = await visit(fragment(OUT_OF_REACH), async ({ find, until, click, texts }) => {
        find("#solver-move").click();
        await until("#progress-bar[value]");
        await click("#cancel");
        await click("#moves button");
        return texts("#history li");
      });
      assert.equal(made.length, 1);
    });

    it("marks the moves, takes a typed one, and keeps it for the next visit", async () => {
      const link = fragment({ game: "words", input: "실력\n력사\n역사\n사역\n역도\n도둑\n" });
      await visit(link, async ({ find, click }) => {
        find("#typed-move").value = "실력";
        await click("#move-form button");
        await click("#marking");
      });
      const shown = await visit("", ({ texts }) => texts("#history li, #moves button"));
      assert.deepEqual(shown.slice(0, 2), ["실력", "력사 ✓ wins"]);
    });
  });
}
