import type { ElementDefinition } from "cytoscape";
import { describe } from "../games";
import type { MarkOf } from "../marks";
import type { Graph, GraphEdge, Setup } from "../protocol";
import { shortened } from "./fan";

const MAX_LABEL_LENGTH = 18;
const CROWDED_DEGREE = 3;
const MAX_BOLD_MOVES = 30;
const NODE_HEIGHT = 36;

export interface Scene {
  setup: Setup;
  graph: Graph;
  moves: string[];
  markOf: MarkOf;
  bestMove: string | null;
  explained: boolean;
}

/** `origin` is the node picked to start from, in an opening that has no token yet. */
export function elementsOf(scene: Scene, origin: number | null): ElementDefinition[] {
  const { graph, markOf, explained } = scene;
  const edges = graph.edges.map((edge) => playableFrom(scene, edge, origin));
  const legal = edges.filter(({ move }) => move !== null);
  const opening = origin === null && !graph.nodes.some(({ token }) => token);
  const isFan = describe(scene.setup.game).layout === "fan";
  const moveTo = new Map(opening ? [] : legal.map(({ to, move }) => [to, move]));
  const origins = new Set(legal.flatMap(({ from, to }) => (graph.directed ? [from] : [from, to])));
  const crowded = edges.length > CROWDED_DEGREE * graph.nodes.length;
  const thin = legal.length > MAX_BOLD_MOVES;

  // A move's mark is drawn on the vertex that it leads to, where it covers no arrow.
  const nodes = graph.nodes.map(({ label, token, used, marked }, index) => {
    const move = moveTo.get(index) ?? null;
    const mark = move === null || token || index === origin ? null : markOf(move);
    const name = isFan ? label : shortened(label, MAX_LABEL_LENGTH);
    const classes = classesOf({
      token: token || index === origin,
      used,
      marked: marked && explained,
      legal: (opening ? origins : moveTo).has(index),
    });
    return {
      data: { id: String(index), ...nodeShape(mark ? `${mark.symbol} ${name}` : name), move },
      classes: mark ? [...classes, mark.tone] : classes,
    };
  });
  const lines = edges.map(({ from, to, label, used, marked, move }, index) => {
    const mark = move === null ? null : markOf(move);
    const hasSymbol = opening ? move === scene.bestMove : from === to;
    const symbol = mark && hasSymbol ? mark.symbol : "";
    const text = `${symbol} ${crowded && move === null ? "" : label}`.trim();
    const loopSize = 22 + (nodes[from]?.data.width ?? 0) / 2;
    const classes = classesOf({
      directed: graph.directed,
      legal: move !== null,
      marked: marked && explained,
      used,
      crowded,
      thin,
      fanned: isFan,
    });
    return {
      data: {
        id: `e${index}`,
        source: String(from),
        target: String(to),
        label: text,
        move,
        loopDirection: "0deg",
        loopSize,
      },
      classes: mark ? [...classes, mark.tone] : classes,
    };
  });
  return [...nodes, ...lines];
}

function playableFrom({ graph, moves }: Scene, edge: GraphEdge, origin: number | null): GraphEdge {
  if (moves.length === 0) return { ...edge, move: null };
  if (origin === null || edge.move === null || edge.from === origin) return edge;
  if (graph.directed || edge.to !== origin) return { ...edge, move: null };
  // The picture lists an opening pair of Dance Battle in one order, but both orders are legal.
  const move = [edge.to, edge.from].map((end) => graph.nodes[end]?.label).join(" ");
  return { ...edge, from: edge.to, to: edge.from, move };
}

function nodeShape(label: string): { label: string; width: number; height: number } {
  const textWidth = Array.from(label).reduce(
    (sum, character) => sum + (character < "\u1100" ? 8.5 : 14),
    0,
  );
  return { label, width: Math.max(NODE_HEIGHT, textWidth + 18), height: NODE_HEIGHT };
}

function classesOf(flags: Record<string, boolean>): string[] {
  return Object.keys(flags).filter((name) => flags[name]);
}
