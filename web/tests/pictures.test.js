import assert from "node:assert/strict";
import { describe } from "node:test";
import { click, fragment, inGraph, scenarios, settled, whowins } from "./harness.js";

/** The vertices that overlap another, leave the picture, or have a label under 9 pixels. */
function illegible(page) {
  return inGraph(page, (box) => {
    const graph = box._cyreg.cy;
    const all = graph.nodes().map((node) => ({
      ...node.renderedBoundingBox({ includeOverlays: false }),
      label: node.data("label"),
    }));
    const meet = (a, b) =>
      a !== b && a.x1 + 3 < b.x2 && b.x1 + 3 < a.x2 && a.y1 + 3 < b.y2 && b.y1 + 3 < a.y2;
    const leaves = (a) => a.x1 < 0 || a.y1 < 0 || a.x2 > graph.width() || a.y2 > graph.height();
    return all
      .filter((a) => 14 * graph.zoom() < 9 || leaves(a) || all.some((b) => meet(a, b)))
      .map(({ label }) => label);
  });
}

describe("the pictures", () => {
  const scenario = scenarios();

  for (const width of [390, 1280]) {
    scenario(`of every example are legible at ${width} pixels`, "", async (page) => {
      await page.setViewportSize({ width, height: 800 });
      await click(page, "#marking");
      for (const game of ["dance", "devu", "geography", "words", "token"]) {
        await click(page, `#games [value=${game}]`);
        for (let index = (await page.locator("#example option").count()) - 1; index > 0; index--) {
          await page.selectOption("#example", { index });
          await settled(page);
          assert.deepEqual(await illegible(page), [], `${game} ${index}`);
        }
      }
    });
  }

  const exits = Array.from({ length: 500 }, (_, at) => (at < 499 ? at + 1 : 300));
  scenario(
    "of a long walk show its cycle",
    fragment({ game: "devu", input: `{${exits}}` }),
    async (page) => {
      const arrows = await inGraph(page, (box) =>
        box._cyreg.cy
          .edges()
          .map((edge) => `${edge.source().data("label")}>${edge.target().data("label")}`),
      );
      assert.deepEqual(arrows, [
        "0>1",
        "1>298 more",
        "298 more>300",
        "300>198 more",
        "198 more>499",
        "499>300",
      ]);
      assert.deepEqual(await illegible(page), []);
    },
  );

  const board = whowins("gen", "zcut", "--size", 12, "--coins", 50);
  const moves = Array.from({ length: 5 }, () => ["ver", "right", "hor", "down"]).flat();
  scenario(
    "of a board follow the piece in play",
    fragment({ game: "zcut", input: board }, moves),
    async (page) => {
      assert.equal(await page.getAttribute("#board .piece", "width"), "100");
      assert.match(await page.textContent("#caption"), /x from 3585 to 4096, and y from 1 to 512/);
    },
  );
});
