import { describe } from "../games";
import { markMoves } from "../marks";
import type { Match } from "../match";
import type { Board, Graph } from "../protocol";
import { drawBoard } from "./board";
import { byId } from "./dom";
import { fanOf } from "./fan";
import { GraphView } from "./graph";

export function mountPicture(match: Match): void {
  const boardBox = byId("board", HTMLElement);
  const graphBox = byId("graph", HTMLElement);
  const play = (move: string) => match.play(move);
  const graphView = new GraphView(graphBox, byId("fit", HTMLButtonElement), play);

  const render = () => {
    const { setup, position, analysis } = match.state;
    const markOf = markMoves(setup.game, analysis);
    const moves = position?.ending === null ? position.moves : [];
    const isFan = describe(setup.game).layout === "fan";
    const whole = position?.picture;
    const picture =
      isFan && whole?.kind === "graph" ? fanOf(whole, moves, markOf, graphBox) : whole;
    // `hidden` would take away the size that the graph is laid out in.
    graphBox.classList.toggle("absent", picture?.kind !== "graph");
    boardBox.hidden = picture?.kind !== "board";
    byId("legend", HTMLElement).hidden = picture?.kind !== "graph" || isFan;
    byId("board-legend", HTMLElement).hidden = picture?.kind !== "board";
    byId("legend-marked", HTMLElement).hidden = !analysis || !hasMarks(picture);
    byId("caption", HTMLElement).textContent = picture?.caption ?? "";
    if (!picture) return;
    if (picture.kind === "board") boardBox.replaceChildren(drawBoard(picture, moves, markOf, play));
    else
      graphView.show({
        setup,
        graph: picture,
        moves,
        markOf,
        bestMove: analysis?.best_move ?? null,
        explained: analysis !== null,
      });
  };
  match.watch(["position", "analysis"], render);
  addEventListener("resize", render);
}

function hasMarks(picture: Graph | Board | undefined): boolean {
  return (
    picture?.kind === "graph" && [...picture.nodes, ...picture.edges].some(({ marked }) => marked)
  );
}
