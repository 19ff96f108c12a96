import type { Match } from "../match";
import { movesMade } from "../state";
import { byId, element } from "./dom";

export function mountHistory(match: Match): void {
  const list = byId("history", HTMLElement);
  const pasted = byId("pasted-history", HTMLTextAreaElement);
  byId("play-history", HTMLButtonElement).onclick = () => match.paste(pasted.value);
  match.watch(["problem"], ({ problem }) => {
    byId("paste-error", HTMLElement).textContent =
      problem?.source === "pasted" ? `Line ${problem.line ?? 1}: ${problem.message}` : "";
  });
  match.watch(["line"], (state) => {
    const items = state.line
      .slice(0, movesMade(state))
      .map(({ name, origin }) =>
        element("li", { className: origin }, origin === "guess" ? `${name} (guess)` : name),
      );
    list.replaceChildren(...items);
    list.scrollLeft = list.scrollWidth;
  });
}
