// A word chain has too many words to draw. Its picture is the letter in play, and one word for each
// letter that the next move can lead to.
import type { Position } from "cytoscape";
import { bestFirst, counted, type MarkOf } from "../marks";
import type { Graph } from "../protocol";

const ROW_HEIGHT = 42;
const TWO_SIDED_WIDTH = 640;
const GAP = 70;
const MAX_WORD_LENGTH = 14;

interface Viewport {
  clientWidth: number;
  clientHeight: number;
}

function sidesIn(viewport: Viewport): number {
  return viewport.clientWidth < TWO_SIDED_WIDTH ? 1 : 2;
}

export function shortened(name: string, longest: number): string {
  const characters = Array.from(name);
  return characters.length > longest ? `${characters.slice(0, longest - 1).join("")}…` : name;
}

/** Returns a star with the current letter as node 0, and as many of the best moves as fit. */
export function fanOf(graph: Graph, moves: string[], markOf: MarkOf, viewport: Viewport): Graph {
  const legal = graph.edges.flatMap(({ move, to }) =>
    move === null || moves.length === 0 ? [] : { move, to, mark: markOf(move) },
  );
  const rows = Math.floor(viewport.clientHeight / ROW_HEIGHT);
  const shown = bestFirst(legal).slice(0, rows * sidesIn(viewport));
  const plain = { note: "", token: false, used: false, marked: false };
  const centre = graph.nodes.find(({ token }) => token)?.label ?? "any";
  const ends = shown.map(({ move, to }) => {
    const { label = "", note = "" } = graph.nodes[to] ?? {};
    return { ...plain, label: `${shortened(move, MAX_WORD_LENGTH)} → ${label} (${note})` };
  });
  const part = `This shows ${shown.length} of ${counted(moves.length, "word")}. `;
  const key = "After each word come its last letter, and the number of words that may follow that.";
  return {
    ...graph,
    caption: shown.length === 0 ? null : shown.length < moves.length ? part + key : key,
    nodes: [{ ...plain, label: centre, token: true }, ...ends],
    edges: shown.map(({ move }, index) => ({ ...plain, from: 0, to: index + 1, label: "", move })),
  };
}

/** Positions in pixels for nodes of these widths, with the words' inner edges aligned. */
export function fanPoints([centre = 0, ...widths]: number[], viewport: Viewport): Position[] {
  const rows = Math.ceil(widths.length / (widths.length > 8 ? sidesIn(viewport) : 1));
  const ends = widths.map((width, index) => ({
    x: (index < rows ? 1 : -1) * (centre / 2 + GAP + width / 2),
    y: ((index % rows) - (rows - 1) / 2) * ROW_HEIGHT,
  }));
  return [{ x: 0, y: 0 }, ...ends];
}
