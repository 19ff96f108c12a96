import { describe } from "../games";
import type { Match } from "../match";
import { byId, element } from "./dom";

export function mountStrategy(match: Match): void {
  const print = byId("print-card", HTMLButtonElement);
  byId("make-card", HTMLButtonElement).onclick = () => match.makeCard();
  print.onclick = () => window.print();
  match.watch(["setup", "card"], ({ setup, card }) => {
    byId("strategy", HTMLElement).hidden = !describe(setup.game).has_cards;
    print.hidden = !card;
    const lines = (card ?? []).map((line) => element("p", { dir: "auto" }, line));
    byId("strategy-card", HTMLElement).replaceChildren(...lines);
  });
}
