import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { describe } from "node:test";
import { gzipSync } from "node:zlib";
import {
  BATTLE,
  BOARD,
  BOWTIE,
  chooseFiles,
  click,
  clickVertex,
  download,
  fragment,
  inGraph,
  movesMade,
  openFile,
  OUT_OF_REACH,
  projectFile,
  scenarios,
  settled,
  whowins,
  WORDS,
} from "./harness.js";

const MARKUP = "<img src=x onerror=alert(1)>";

describe("the page", () => {
  const scenario = scenarios();

  for (const game of ["dance", "geography", "words", "token", "zcut", "devu"]) {
    scenario(`plays the ${game} example to its end by keyboard`, "", async (page) => {
      await click(page, `#games [value=${game}]`);
      await page.selectOption("#seconds", "1");
      await page.locator("#moves button").first().focus();
      for (let turns = 0; !(await page.locator("#situation.over").isVisible()); turns++) {
        assert.ok(turns < 100, "the game does not end");
        await page.keyboard.press("Enter");
        await settled(page);
      }
      assert.notDeepEqual(await movesMade(page), []);
      assert.equal(await page.locator("#moves button").count(), 0);
    });
  }

  scenario("plays on the graph, with undo and redo", fragment(BOWTIE), async (page) => {
    await clickVertex(page, "b");
    await clickVertex(page, "c");
    await click(page, "#undo");
    assert.deepEqual(await movesMade(page), ["b"]);
    await click(page, "#redo");
    assert.deepEqual(await movesMade(page), ["b", "c"]);
    await click(page, "#undo");
    await click(page, "#undo");
    await clickVertex(page, "c");
    assert.equal(await page.getAttribute("#redo", "aria-disabled"), "true");
  });

  scenario(
    "opens a battle with two clicks",
    fragment({ game: "dance", input: "4 0" }),
    async (page) => {
      await clickVertex(page, "3");
      await clickVertex(page, "1");
      assert.deepEqual(await movesMade(page), ["3 1"]);
    },
  );

  scenario(
    "plays the keeper on the board, and undoes the reply too",
    fragment(BOARD),
    async (page) => {
      await page.selectOption("#solver-side", "0");
      await settled(page);
      await click(page, "#board .target rect");
      assert.equal((await movesMade(page)).length, 3);
      await click(page, "#undo");
      assert.equal((await movesMade(page)).length, 1);
    },
  );

  scenario("marks every move in words", fragment(BATTLE), async (page) => {
    await click(page, "#marking");
    assert.match(await page.textContent("#analysis h3"), /win for you/);
    assert.match(await page.textContent("#moves [value='1 1']"), /wins/);
    assert.equal(await page.locator("#moves .badge").count(), 2);
  });

  scenario("takes a typed move, and refuses an illegal one", fragment(BATTLE), async (page) => {
    await page.fill("#typed-move", "0 2");
    await click(page, "#move-form button");
    assert.ok(await page.isVisible("#move-error"));
    await page.fill("#typed-move", "1 2");
    await click(page, "#move-form button");
    assert.deepEqual(await movesMade(page), ["1 2"]);
  });

  scenario("shows an input error, and jumps to its line", "", async (page) => {
    await page.fill("#input", "3\n2\n0 1\n2 2\n");
    await click(page, "#input-error button");
    assert.match(await page.textContent("#input-error"), /^Line 4/);
    const selected = await page
      .locator("#input")
      .evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
    assert.equal(selected, "2 2");
  });

  scenario("shows progress, and cancels", fragment(OUT_OF_REACH), async (page) => {
    await page.selectOption("#seconds", "60");
    await page.check("#marking");
    await page.locator("#progress-text", { hasText: /\d s, / }).waitFor();
    await click(page, "#cancel");
    assert.equal(await page.textContent("#remark"), "Cancelled.");
    await click(page, "#marking");
    await click(page, "#moves button");
    assert.equal((await movesMade(page)).length, 1);
  });

  scenario("says when a move is a guess", fragment(OUT_OF_REACH), async (page) => {
    await page.selectOption("#seconds", "1");
    await click(page, "#solver-move");
    assert.match(await page.textContent("#remark"), /only a guess/);
  });

  scenario("keeps a name that looks like markup as text", fragment(BOWTIE), async (page) => {
    await openFile(page, "edges.csv", `a,"${MARKUP}"\n"${MARKUP}",b\n`);
    await click(page, "#marking");
    assert.equal(await page.textContent("#moves .name"), MARKUP);
    await click(page, "#moves button");
    assert.deepEqual(await movesMade(page), [MARKUP]);
    assert.equal(await page.locator("img").count(), 0);
  });

  scenario("reads UTF-16 in both byte orders", fragment(BOWTIE), async (page) => {
    const encoded = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
    await openFile(page, "little.txt", encoded("Köln 東京\n"));
    assert.equal(await page.textContent("#moves .name"), "東京");
    await openFile(page, "big.txt", encoded("東京 Köln\n").swap16());
    assert.equal(await page.textContent("#moves .name"), "Köln");
  });

  scenario(
    "searches 60,000 words in a bounded list",
    fragment({ game: "words", input: "ab" }),
    async (page) => {
      const spelled = (number) => String(number).replace(/\d/g, (digit) => "abcdefghij"[digit]);
      const words = Array.from({ length: 60_000 }, (_, i) => spelled(100_000 + i));
      await openFile(page, "words.txt", [...words, "zebra"].join("\n"));
      assert.ok((await page.locator("#moves button").count()) <= 120);
      await page.fill("#typed-move", "ZEB");
      assert.deepEqual(await page.locator("#moves .name").allTextContents(), ["zebra"]);
    },
  );

  scenario(
    "solves and searches the letters",
    fragment({ game: "words", input: "cat\ntiger\nrat\ndog" }),
    async (page) => {
      await click(page, "#solve-letters");
      await page.fill("#letter-search", "dog");
      await click(page, "#letter-rows button");
      assert.deepEqual(await movesMade(page), ["dog"]);
    },
  );

  scenario(
    "makes a card to learn, and drops it after a move",
    fragment({ game: "words", input: "cat\ntiger\nrat\ndog" }),
    async (page) => {
      await click(page, "#make-card");
      assert.match(await page.textContent("#strategy-card"), /Say (dog|rat|cat) now/);
      assert.ok(await page.isVisible("#print-card"));
      await click(page, "#moves [value=tiger]");
      assert.equal(await page.textContent("#strategy-card"), "");
    },
  );

  scenario(
    "restores a position from its link",
    fragment({ ...BOWTIE, start: "d" }),
    async (page) => {
      await click(page, "#moves [value=e]");
      const link = page.url();
      await page.goto("about:blank");
      await page.goto(link);
      await settled(page);
      assert.deepEqual(await movesMade(page), ["e"]);
      assert.equal(await page.inputValue("[name=start]"), "d");
      assert.equal(await page.inputValue("#input"), BOWTIE.input);
    },
  );

  for (const [setup, move] of [
    [BATTLE, "1 1"],
    [BOWTIE, "b"],
  ]) {
    scenario(
      `downloads a ${setup.game} proof that checks`,
      fragment(setup, [move]),
      async (page) => {
        const proof = await download(page, "#prove");
        const input = await download(page, "#proof a[download$='.txt']");
        assert.match(whowins("check", input, proof), /^Verified/);
        await chooseFiles(page, {
          "a.proof": await readFile(proof),
          "a.txt": await readFile(input),
        });
        await page.locator("#checked", { hasText: "Verified" }).waitFor();
        await chooseFiles(page, { "a.proof": await readFile(proof), "b.txt": "4 0" });
        await page.locator("#checked", { hasText: "Rejected" }).waitFor();
      },
    );
  }

  const cells = Array.from({ length: 196 }, (_, cell) => cell);
  const GRID = cells
    .flatMap((c) => [c % 14 < 13 ? `v${c} v${c + 1}\n` : "", c < 182 ? `v${c} v${c + 14}\n` : ""])
    .join("");

  scenario(
    "lays a grid flat, and keeps the zoom",
    fragment({ game: "geography", input: GRID, start: "v90" }),
    async (page) => {
      const overlaps = await inGraph(page, (box) => {
        const nodes = box._cyreg.cy.nodes().map((node) => node.position());
        return nodes.filter((a) =>
          nodes.some((b) => a !== b && Math.hypot(a.x - b.x, a.y - b.y) < 40),
        ).length;
      });
      assert.equal(overlaps, 0);
      const zoom = () => inGraph(page, (box) => box._cyreg.cy.zoom());
      const fitted = await zoom();
      await page.hover("#graph");
      while ((await zoom()) < 1.5 * fitted) await page.mouse.wheel(0, -200);
      await page.waitForTimeout(300);
      const chosen = await zoom();
      await click(page, "#moves [value=v91]");
      await page.waitForTimeout(300);
      assert.equal(await zoom(), chosen);
    },
  );

  scenario("shows the whole board while it judges the first cut", fragment(BOARD), async (page) => {
    await click(page, "#marking");
    assert.equal(await page.locator("#board .cut").count(), 0);
    assert.equal(await page.getAttribute("#board .piece", "width"), "400");
    assert.ok(await page.isVisible("#board-legend"));
  });

  scenario(
    "plays the opponent whoever is to move, and keeps each game's side",
    "",
    async (page) => {
      await click(page, "#games [value=words]");
      await page.selectOption("#solver-side", "");
      await click(page, "#games [value=dance]");
      await openFile(page, "odd.txt", "4 1\n0 1");
      assert.equal((await movesMade(page)).length, 1);
      assert.match(await page.textContent("#situation"), /is your turn/);
      await click(page, "#games [value=words]");
      assert.equal(await page.inputValue("#solver-side"), "");
    },
  );

  scenario("keeps the game across tabs and a reload", fragment(OUT_OF_REACH), async (page) => {
    await page.selectOption("#seconds", "1");
    await click(page, "#solver-move");
    const played = await movesMade(page);
    assert.match(played[0], /guess/);
    await click(page, "#games [value=devu]");
    await click(page, "#marking");
    await page.fill("#input", "{9}");
    await page.locator("#input-error", { hasText: "9" }).waitFor();
    await page.reload();
    await settled(page);
    assert.equal(await page.inputValue("#input"), "{9}");
    assert.ok(await page.isChecked("#marking"));
    await click(page, "#games [value=dance]");
    assert.deepEqual(await movesMade(page), played);
  });

  scenario(
    "counts and marks every turn of a large battle",
    fragment({ game: "dance", input: "1000 2 0 0 0 1" }),
    async (page) => {
      await click(page, "#marking");
      assert.equal(await page.textContent("#play h2"), "Turns 999");
      assert.equal(await inGraph(page, (box) => box._cyreg.cy.edges(".unknown").length), 0);
    },
  );

  scenario(
    "finds any of 120,000 words, in either kana and through an input method",
    fragment(WORDS),
    async (page) => {
      const kana = (number) =>
        String(number).replace(/\d/g, (digit) => "あいうえおかきくけこ"[digit]);
      const words = Array.from({ length: 120_000 }, (_, i) => kana(100_000 + i));
      await openFile(page, "words.txt", [...words, "ガラス"].join("\n"));
      await page.focus("#typed-move");
      const keyboard = await page.context().newCDPSession(page);
      await keyboard.send("Input.imeSetComposition", {
        text: "がら",
        selectionStart: 2,
        selectionEnd: 2,
      });
      assert.deepEqual(await page.locator("#moves .name").allTextContents(), ["ガラス"]);
      await keyboard.send("Input.insertText", { text: "がらす" });
      await click(page, "#move-form button");
      assert.deepEqual(await movesMade(page), ["ガラス"]);
    },
  );

  scenario(
    "draws a word for each letter that can be reached, the winners first",
    fragment({ game: "words", input: "실력\n력사\n역사\n사역\n역도\n도둑" }, ["실력"]),
    async (page) => {
      await click(page, "#marking");
      const labels = await inGraph(page, (box) =>
        box._cyreg.cy.nodes().map((node) => node.data("label")),
      );
      assert.deepEqual(labels.slice(0, 2), ["력", "✓ 력사 → 사 (1)"]);
      await clickVertex(page, "력사");
      assert.deepEqual(await movesMade(page), ["실력", "력사"]);
    },
  );

  scenario("goes on with the analysis after a typo", fragment(OUT_OF_REACH), async (page) => {
    await page.selectOption("#seconds", "1");
    await page.check("#marking");
    await page.fill("#typed-move", "99 99");
    await click(page, "#move-form button");
    assert.ok((await page.isVisible("#move-error")) && (await page.isVisible("#analysis h3")));
  });

  scenario(
    "makes the solver's move before a proof that is asked for meanwhile",
    fragment({ ...BOWTIE, solver: "1" }),
    async (page) => {
      const saved = page.waitForEvent("download");
      await page.evaluate(() =>
        ["#moves button", "#prove"].forEach((one) => document.querySelector(one).click()),
      );
      await saved;
      assert.equal((await movesMade(page)).length, 2);
    },
  );

  scenario("solves the letters straight after a rule is typed", fragment(WORDS), async (page) => {
    await page.click("text=More options");
    await page.fill("[name=max_length]", "3");
    await click(page, "#solve-letters");
    await page.locator("#letter-rows tr").first().waitFor();
    assert.doesNotMatch(await page.textContent("#letter-rows"), /tiger/);
  });

  scenario(
    "keeps the result in view on a phone",
    fragment({ ...WORDS, solver: "1" }),
    async (page) => {
      await page.setViewportSize({ width: 390, height: 700 });
      await click(page, "#moves [value=rat]");
      const { y, height } = await page.locator("#situation").boundingBox();
      assert.ok(y >= 0 && y + height <= 700);
    },
  );

  scenario("reads gzip, and an encoding that it is told", fragment(WORDS), async (page) => {
    await openFile(page, "list.txt.gz", gzipSync(Buffer.from([0xb0, 0xa1, 0xb0, 0xd4, 10])));
    assert.match(await page.textContent("#input-error"), /Choose its encoding/);
    await page.selectOption("#encoding", "EUC-KR");
    await settled(page);
    assert.deepEqual(await page.locator("#moves .name").allTextContents(), ["가게"]);
  });

  scenario("decodes a file only once", fragment(BOWTIE), async (page) => {
    await openFile(page, "a.dot", 'graph { charset=latin1; a -- "Köln" }');
    assert.equal(await page.textContent("#moves .name"), "Köln");
  });

  scenario("checks a stored proof against the input that is open", "", async (page) => {
    await openFile(page, "battle.txt", projectFile("tests/released/battle.txt"));
    await chooseFiles(page, { "b.proof": projectFile("tests/released/battle-1.proof") });
    await page.locator("#checked", { hasText: "Verified: Win" }).waitFor();
  });

  scenario(
    "reads a new file as the command line would",
    fragment({ ...WORDS, start: "c", rules: "plain", min_length: 3 }),
    async (page) => {
      await openFile(page, "list.csv", "word\n가게\n게임\n");
      assert.deepEqual(await page.locator("#moves .name").allTextContents(), ["가게", "게임"]);
      assert.match(await page.textContent("#notes"), /as a header/);
    },
  );
});
