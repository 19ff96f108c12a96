import { describe } from "../games";
import { bestFirst, counted, markMoves, type Mark } from "../marks";
import type { Match } from "../match";
import { acceptsMove, type State } from "../state";
import { badge, byId, element, onSingleClick, sentence } from "./dom";
import { folded, matching, remainderNote } from "./search";

const MAX_BUTTONS = 120;

interface Choice {
  move: string;
  searchText: string;
  /** How many equivalent moves this choice stands for. */
  count: number;
  mark: Mark | null;
}

export function mountMoves(match: Match): void {
  const list = byId("moves", HTMLElement);
  const typed = byId("typed-move", HTMLInputElement);
  let choices: Choice[] = [];

  const render = () => {
    const named = matching(choices, typed.value, ({ searchText }) => searchText);
    const groups = choices.filter(({ count }) => count > 1);
    const found = named.length > 0 ? named : groups;
    const hadFocus = list.contains(document.activeElement);
    list.replaceChildren(...found.slice(0, MAX_BUTTONS).map((choice) => button(match, choice)));
    list.scrollTop = 0;
    if (hadFocus) (list.querySelector("button") ?? list).focus({ preventScroll: true });
    byId("moves-note", HTMLElement).textContent =
      groups.length > 0
        ? `Those that are alike share a button. Type any of them, and press Play.`
        : choices.length > 0
          ? remainderNote(found.length, MAX_BUTTONS)
          : "";
  };

  let submitted: string | null = null;
  typed.oninput = render;
  byId("move-form", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    if (typed.value.trim() === "" || !acceptsMove(match.state)) return;
    submitted = typed.value;
    match.play(submitted.trim());
  };
  list.onclick = () => (submitted = typed.value);

  // Clear the field only if it is unchanged since the move. Newer text is for the next move.
  match.watch(["line"], () => {
    if (typed.value === submitted) typed.value = "";
    submitted = null;
  });
  match.watch(["setup"], () => (typed.value = ""));
  match.watch(["position", "analysis"], (state) => {
    choices = choicesOf(state);
    list.classList.toggle("rows", describe(state.setup.game).lists_starts);
    const count = choices.reduce((sum, choice) => sum + choice.count, 0);
    byId("move-count", HTMLElement).textContent = count.toLocaleString("en");
    const noun = describe(state.setup.game).move_noun;
    byId("move-noun", HTMLElement).textContent = sentence(`${noun}s`);
    typed.placeholder = `Type or search for a ${noun}`;
    byId("solver-move", HTMLElement).textContent = `Solver’s ${noun}`;
    render();
  });
  match.watch(["position", "waitingFor"], (state) => {
    list.classList.toggle("waiting", !acceptsMove(state));
  });
  match.watch(["problem"], ({ problem }) => {
    byId("move-error", HTMLElement).textContent =
      problem?.source === "history" ? problem.message : "";
  });
}

function choicesOf({ setup, position, analysis }: State): Choice[] {
  if (position?.ending !== null) return [];
  const markOf = markMoves(setup.game, analysis);
  const choices = position.moves.map((move) => ({
    move,
    searchText: folded(move),
    count: position.groups.find((group) => group.move === move)?.count ?? 1,
    mark: markOf(move),
  }));
  return bestFirst(choices);
}

function button(match: Match, { move, count, mark }: Choice): HTMLButtonElement {
  const made = element(
    "button",
    { value: move, onclick: onSingleClick(() => match.play(move)) },
    element("span", { className: "name" }, move),
  );
  if (mark) made.append(" ", badge(mark));
  if (count > 1) {
    const noun = describe(match.state.setup.game).move_noun;
    made.append(element("span", { className: "help" }, `stands for ${counted(count, noun)}`));
  }
  return made;
}
