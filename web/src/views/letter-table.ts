import { commandFor, inputName } from "../command";
import { describe } from "../games";
import { counted, VERDICT_MARKS } from "../marks";
import { LONGEST_THOUGHT, type Match } from "../match";
import type { Letter } from "../protocol";
import { badge, byId, element, fileLink, releaseFiles } from "./dom";
import { folded, matching, remainderNote } from "./search";

const MAX_ROWS = 100;

export function mountLetterTable(match: Match): void {
  const search = byId("letter-search", HTMLInputElement);
  const solve = byId("solve-letters", HTMLButtonElement);

  const render = () => {
    const { letters, position, setup } = match.state;
    byId("letters", HTMLElement).hidden = !describe(setup.game).lists_starts;
    byId("letter-results", HTMLElement).hidden = !letters;
    if (!letters) return;
    const legal = new Set(position?.moves);
    const found = matching(letters, search.value, ({ start, best_move }) =>
      folded(`${start} ${best_move ?? ""}`),
    );
    const rows = found.slice(0, MAX_ROWS).map((letter) => row(match, letter, legal));
    byId("letter-rows", HTMLElement).replaceChildren(...rows);
    byId("letters-note", HTMLElement).textContent = remainderNote(found.length, MAX_ROWS);
  };

  search.oninput = render;
  solve.onclick = () => match.solveLetters();
  // Leaving an option's field reloads the position, which may move the button from under the click.
  solve.onpointerdown = () => {
    if (document.activeElement?.closest("#options")) match.solveLetters();
  };
  match.watch(["setup", "position", "letters"], render);
  match.watch(["letters"], () => showUndecidedLetters(match));
}

function showUndecidedLetters(match: Match): void {
  const { letters, position, setup } = match.state;
  const panel = byId("open-letters", HTMLElement);
  releaseFiles(panel);
  const open = letters?.filter(({ verdict }) => verdict === "Unknown").length;
  if (!open || !position) return;
  const onclick = () => match.solveLetters(LONGEST_THOUGHT);
  const input = fileLink(inputName(setup), setup.input);
  panel.append(
    element(
      "p",
      {},
      `Of ${counted(letters.length, "letter")}, ${open} still ${open === 1 ? "has" : "have"} no verdict.`,
    ),
    element("button", { id: "think-on", onclick }, "Think on for a minute"),
    element("p", {}, "To finish it with every core and no time limit, save ", input, " and run"),
    element("code", {}, commandFor(setup, position.history, "--all")),
  );
}

function row(
  match: Match,
  { start, verdict, best_move: word }: Letter,
  legal: Set<string>,
): HTMLElement {
  const winner =
    word !== null && legal.has(word)
      ? element("button", { className: "link", onclick: () => match.play(word) }, word)
      : (word ?? "");
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, start),
    element("td", {}, badge(VERDICT_MARKS[verdict])),
    element("td", {}, winner),
  );
}
