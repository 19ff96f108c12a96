// What people do in a hurry, or out of order.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { describe } from "node:test";
import {
  BOARD,
  BOWTIE,
  click,
  download,
  fragment,
  movesMade,
  openFile,
  OUT_OF_REACH,
  projectFile,
  scenarios,
  settled,
  whowins,
  WORDS,
} from "./harness.js";

const COUNTRIES = { game: "words", input: projectFile("examples/countries.txt"), solver: "1" };

async function paste(page, text) {
  if (!(await page.isVisible("#pasted-history"))) await page.click("text=Paste a game so far");
  await page.fill("#pasted-history", text);
  await click(page, "#play-history");
  return movesMade(page);
}

describe("the page in use", () => {
  const scenario = scenarios();

  scenario("advises on the move after a pasted game", fragment(COUNTRIES), async (page) => {
    assert.deepEqual(await paste(page, "peru uganda albania"), ["Peru", "Uganda", "Albania"]);
    assert.ok((await page.locator("#moves .badge").count()) > 0);
    assert.deepEqual(await paste(page, "United Kingdom"), ["United Kingdom"]);
    assert.deepEqual(await paste(page, "Peru, United Kingdom"), ["Peru", "United Kingdom"]);
    await paste(page, "Peru\nUganda\nAlbania\nChad");
    assert.match(await page.textContent("#paste-error"), /^Line 4: 'Chad' starts with c/);
  });

  scenario(
    "takes a pasted word in the other kana",
    fragment({ game: "words", input: "ガラス\nスイカ" }),
    async (page) => {
      assert.deepEqual(await paste(page, "がらす、すいか"), ["ガラス", "スイカ"]);
    },
  );

  scenario("takes a pasted path with its start", fragment(BOWTIE), async (page) => {
    for (const path of ["a b c", "a\nb\nc", "a -> b -> c"])
      assert.deepEqual(await paste(page, path), ["b", "c"]);
  });

  scenario(
    "takes no illegal turn for two legal ones",
    fragment({ game: "dance", input: "6 1 0 1" }),
    async (page) => {
      assert.deepEqual(await paste(page, "2 3"), []);
      assert.match(await page.textContent("#paste-error"), /^Line 1: .*starts with 2/);
    },
  );

  const HARD_LIST = whowins("gen", "words", "--size", 900, "--letters", 26, "--seed", 3);
  scenario("says how to finish the letters that are open", fragment(WORDS), async (page) => {
    await openFile(page, "hard.txt", HARD_LIST);
    await page.fill("[name=min_length]", "2");
    await page.selectOption("#seconds", "1");
    await click(page, "#solve-letters");
    assert.match(await page.textContent("#open-letters"), /Of 26 letters, \d+ still/);
    assert.equal(
      await page.textContent("#open-letters code"),
      "whowins words words.txt --min-length=2 --all",
    );
    await page.click("#think-on");
    await page.locator("#progress-text", { hasText: /… [2-9]\.\d s/ }).waitFor();
  });

  scenario("forgets a file's type when it is typed over", fragment(WORDS), async (page) => {
    await openFile(page, "list.dic", "2\ncat/S\ndog/S\n");
    await page.fill("#input", "and/or\nrat");
    await page.locator("#moves [value=rat]").waitFor();
    assert.deepEqual(await page.locator("#moves .name").allTextContents(), ["and/or", "rat"]);
  });

  scenario("keeps a guess in a link, and after Back", fragment(OUT_OF_REACH), async (page) => {
    await page.selectOption("#seconds", "1");
    await click(page, "#solver-move");
    const [link, played] = [page.url(), await movesMade(page)];
    assert.match(played[0], /guess/);
    await page.goto(link.replace(/#.*/, fragment({ game: "dance", input: "4 0" })));
    await page.locator("#moves [value='3 3']").waitFor();
    await page.goBack();
    await page.locator("#history li").waitFor();
    assert.deepEqual(await movesMade(page), played);
    assert.equal(page.url(), link);
  });

  scenario(
    "proves the position shown after a cancelled turn",
    fragment({ ...BOWTIE, solver: "1" }),
    async (page) => {
      await page.evaluate(async () => {
        document.querySelector("#moves [value=b]").click();
        const text = document.querySelector("#progress-text");
        await new Promise((resume) =>
          new MutationObserver(() => /Choosing/.test(text.textContent) && resume()).observe(text, {
            childList: true,
          }),
        );
        document.querySelector("#cancel").click();
      });
      const proof = await readFile(await download(page, "#prove"), "utf8");
      assert.deepEqual(await movesMade(page), ["b"]);
      assert.equal(proof.match(/^played/gm).length, 1);
    },
  );

  scenario("keeps every game over a reload, however large", fragment(BOWTIE), async (page) => {
    await click(page, "#moves [value=b]");
    await click(page, "#games [value=words]");
    await openFile(page, "long.txt", `# ${"x".repeat(600)}\n`.repeat(10_000) + "zebra\n");
    await page.reload();
    await settled(page);
    assert.deepEqual(await page.locator("#moves .name").allTextContents(), ["zebra"]);
    await click(page, "#games [value=geography]");
    assert.deepEqual(await movesMade(page), ["b"]);
  });

  scenario("keeps an edit that is left at once", fragment(WORDS), async (page) => {
    await page.fill("#input", "owl");
    await click(page, "#games [value=devu]");
    await click(page, "#games [value=words]");
    assert.equal(await page.inputValue("#input"), "owl");
  });

  scenario("keeps what is typed while the solver thinks", fragment(OUT_OF_REACH), async (page) => {
    await page.selectOption("#seconds", "1");
    await page.click("#solver-move");
    await page.fill("#typed-move", "7");
    await page.press("#typed-move", "Enter");
    await settled(page);
    assert.equal(await page.inputValue("#typed-move"), "7");
  });

  scenario("makes one move for a double click", fragment(BOARD), async (page) => {
    await page
      .locator("#board [data-move=ver] rect")
      .dblclick({ position: { x: 4, y: 20 }, delay: 150 });
    await settled(page);
    assert.deepEqual(await movesMade(page), ["ver"]);
  });

  scenario(
    "names the sides of a game with an error",
    fragment({ game: "dance", input: "3 9" }),
    async (page) => {
      await click(page, "#games [value=zcut]");
      await click(page, "#games [value=dance]");
      assert.deepEqual(await page.locator("#solver-side option").allTextContents(), [
        "you",
        "your opponent",
        "neither side",
      ]);
    },
  );

  scenario(
    "says that a button stands for many turns",
    fragment({ game: "dance", input: "1000 2 0 0 0 1" }),
    async (page) => {
      await page.fill("#typed-move", "1 777");
      assert.match(await page.textContent("#moves"), /stands for 998 turns/);
      assert.doesNotMatch(await page.textContent("#moves-note"), /Nothing/);
      await click(page, "#move-form button");
      assert.deepEqual(await movesMade(page), ["1 777"]);
    },
  );

  scenario(
    "calls no won position a draw",
    fragment({ game: "token", input: "b a\na b\nb c" }, ["a", "b", "a", "b"]),
    async (page) => {
      await click(page, "#moves [value=c]");
      assert.match(await page.textContent("#situation"), /goes to the first player/);
    },
  );
});
