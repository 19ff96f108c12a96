import { describe } from "../games";
import { counted, markOutcome, obstacle, verdictForMover } from "../marks";
import type { Match } from "../match";
import type { Analysis, Game } from "../protocol";
import { byId, element } from "./dom";

export function mountAnalysis(match: Match): void {
  const panel = byId("analysis", HTMLElement);
  match.watch(["analysis"], ({ analysis, position, setup }) => {
    panel.replaceChildren();
    if (!analysis || !position) return;
    const outcome = { ...analysis, verdict: verdictForMover(analysis) };
    const { tone } = markOutcome(setup.game, outcome, analysis.value);
    panel.className = analysis.verdict === null ? "draw" : tone;
    panel.append(
      element(
        "h3",
        {},
        summary(setup.game, outcome, describe(setup.game).sides[position.side] ?? "the player"),
      ),
      ...(analysis.explanation ?? []).map((text) => element("p", {}, text)),
    );
  });
}

function summary(game: Game, { verdict, value, stop_reason }: Analysis, mover: string): string {
  if (value !== undefined) return `Best play keeps ${counted(value, describe(game).unit)}`;
  if (verdict === "Win") return `A win for ${mover}`;
  if (verdict === "Lose") return `A loss for ${mover}`;
  return verdict === "Draw" ? "A draw" : `Undecided: ${obstacle(stop_reason)}`;
}
