import { describe } from "../games";
import type { Position } from "cytoscape";
import type { Game, Graph } from "../protocol";

const DENSE_DEGREE = 5;
const MAX_RING_NODES = 60;
const MAX_LAYER_WIDTH = 4;
const MAX_LAYERS = 7;
const ROUNDS = 40;
const LAST_RATE = 0.05;

export interface Layout {
  ring: boolean;
  /** Coordinates are from -1 to 1. A layout by stress has its longer side along x. */
  points: Position[];
}

export function layOut(game: Game, graph: Graph): Layout {
  const count = graph.nodes.length;
  const dense = graph.edges.length > DENSE_DEGREE * count;
  const ring =
    count < 4 || ((describe(game).layout === "ring" || dense) && count <= MAX_RING_NODES);
  const layered = describe(game).layout === "layers" ? inLayers(graph) : null;
  if (layered) return { ring: false, points: layered };
  return { ring, points: ring ? onRing(count) : normalised(minimiseStress(graph)) };
}

/** Puts nodes in rows by distance from node 0. Returns null unless that is legible on a phone. */
function inLayers(graph: Graph): Position[] | null {
  const reached = reachedFrom(0, neighboursIn(graph));
  const layers: number[][] = [];
  for (const [node, depth] of reached) (layers[depth] ??= []).push(node);
  const widest = Math.max(...layers.map((layer) => layer.length));
  const skipsNode = graph.edges.some(({ from, to }) => {
    const layer = layers[reached.get(from) ?? 0] ?? [];
    return layer.includes(to) && Math.abs(layer.indexOf(from) - layer.indexOf(to)) > 1;
  });
  if (reached.size < graph.nodes.length || widest > MAX_LAYER_WIDTH || layers.length > MAX_LAYERS)
    return null;
  if (skipsNode) return null;
  const spread = (place: number, count: number, most: number) =>
    (2 * place - (count - 1)) / Math.max(most - 1, 2);
  return graph.nodes.map((_, node) => {
    const depth = reached.get(node) ?? 0;
    const layer = layers[depth] ?? [];
    return {
      x: spread(layer.indexOf(node), layer.length, widest),
      y: spread(depth, layers.length, layers.length),
    };
  });
}

function onRing(count: number): Position[] {
  return Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * i) / count;
    return count === 1 ? { x: 0, y: 0 } : { x: Math.sin(angle), y: -Math.cos(angle) };
  });
}

function neighboursIn({ nodes, edges }: Graph): number[][] {
  const neighbours = nodes.map((): number[] => []);
  for (const { from, to } of edges) {
    neighbours[from]?.push(to);
    neighbours[to]?.push(from);
  }
  return neighbours;
}

/** Each node with its distance, in the order of a breadth-first search. */
function reachedFrom(source: number, neighbours: number[][]): Map<number, number> {
  const reached = new Map([[source, 0]]);
  for (const [node, distance] of reached)
    for (const next of neighbours[node] ?? [])
      if (!reached.has(next)) reached.set(next, distance + 1);
  return reached;
}

/** Distances between all pairs. Disconnected nodes are one further apart than the farthest pair. */
function distances(graph: Graph): number[][] {
  const { nodes } = graph;
  const neighbours = neighboursIn(graph);
  const rows = nodes.map((_, source) => reachedFrom(source, neighbours));
  const beyond = 1 + Math.max(1, ...rows.map((row) => Math.max(...row.values())));
  return rows.map((row) => nodes.map((_, node) => row.get(node) ?? beyond));
}

/**
 * Stress minimisation by stochastic gradient descent (Zheng, Pawar and Goodman). The large early
 * steps escape local minima, such as a folded grid.
 */
function minimiseStress(graph: Graph): Position[] {
  const points = onRing(graph.nodes.length);
  const table = distances(graph);
  const pairs = points.flatMap((a, i) =>
    points.slice(0, i).map((b, j) => ({ a, b, wanted: table[i]?.[j] ?? 1, rank: 0 })),
  );
  let seed = 1;
  for (const pair of pairs) pair.rank = seed = (seed * 48_271) % 2_147_483_647;
  pairs.sort((one, other) => one.rank - other.rank);
  const firstRate = pairs.reduce((most, { wanted }) => Math.max(most, wanted), 1) ** 2;
  for (let round = 0; round < ROUNDS; round++) {
    const rate = firstRate * (LAST_RATE / firstRate) ** (round / (ROUNDS - 1));
    for (const { a, b, wanted } of pairs.reverse()) {
      const gap = Math.hypot(a.x - b.x, a.y - b.y) || 1e-6;
      const share = (Math.min(1, rate / wanted ** 2) * (gap - wanted)) / (2 * gap);
      const [dx, dy] = [share * (a.x - b.x), share * (a.y - b.y)];
      [a.x, a.y, b.x, b.y] = [a.x - dx, a.y - dy, b.x + dx, b.y + dy];
    }
  }
  return points;
}

function normalised(points: Position[]): Position[] {
  const xs = extent(points.map(({ x }) => x));
  const ys = extent(points.map(({ y }) => y));
  return points.map(({ x, y }) =>
    xs.span >= ys.span ? { x: xs.scale(x), y: ys.scale(y) } : { x: ys.scale(y), y: xs.scale(x) },
  );
}

function extent(values: number[]): { span: number; scale: (value: number) => number } {
  const least = Math.min(...values);
  const span = Math.max(...values) - least;
  return { span, scale: (value) => (span < 1 ? 0 : (2 * (value - least)) / span - 1) };
}
