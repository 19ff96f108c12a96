// Playwright drives only a Firefox that it has patched, so this file uses Puppeteer.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import puppeteer from "puppeteer-core";
import { findBrowser, fragment, startServer } from "./harness.js";

describe("the page in Firefox", () => {
  let server, browser;

  before(async () => {
    server = await startServer();
    const executablePath = findBrowser("FIREFOX", ["firefox", "firefox-esr"]);
    browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  });

  after(async () => {
    await browser?.close();
    server?.stop();
  });

  async function settled(page) {
    await page.waitForSelector("#games button");
    await page.waitForSelector("body[data-busy=false]");
  }

  async function click(page, selector) {
    await page.click(selector);
    await settled(page);
  }

  function texts(page, selector) {
    return page.$$eval(selector, (items) => items.map((item) => item.textContent));
  }

  function scenario(name, link, steps) {
    it(name, async () => {
      const context = await browser.createBrowserContext();
      const page = await context.newPage();
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      await page.setViewport({ width: 1280, height: 800 });
      await page.goto(server.address + link);
      await settled(page);
      await steps(page);
      assert.deepEqual(faults, []);
      await context.close();
    });
  }

  scenario("plays a move of each game", "", async (page) => {
    for (const game of ["geography", "words", "token", "zcut", "devu", "dance"]) {
      await click(page, `#games [value=${game}]`);
      await click(page, "#moves button");
      assert.notDeepEqual(await texts(page, "#history li"), [], game);
    }
  });

  scenario(
    "marks the moves, takes a typed one, and keeps it over a reload",
    fragment({ game: "words", input: "실력\n력사\n역사\n사역\n역도\n도둑\n" }),
    async (page) => {
      await page.type("#typed-move", "실력");
      await click(page, "#move-form button");
      await click(page, "#marking");
      await page.reload();
      await settled(page);
      assert.deepEqual(await texts(page, "#history li"), ["실력"]);
      assert.match((await texts(page, "#moves [value=력사]"))[0], /wins/);
      assert.match((await texts(page, "#moves [value=역사]"))[0], /loses/);
    },
  );
});
