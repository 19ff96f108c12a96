import type { Game } from "./protocol";

export type OptionField = { key: string; label: string } & (
  | { kind: "flag" }
  | { kind: "text" | "number"; placeholder: string }
  | { kind: "choice"; choices: string[] }
);

interface GameDescription {
  title: string;
  rules: string;
  inputHint: string;
  fields: OptionField[];
}

const GRAPH_HINT = "An edge list, CSV, DOT, DIMACS, GraphML or graph6.";
const FORMATS = ["edges", "contest", "dimacs", "dot", "graphml", "graph6", "sparse6", "digraph6"];
const GRAPH_FIELDS: OptionField[] = [
  { key: "start", label: "Start", kind: "text", placeholder: "first vertex" },
  { key: "format", label: "Format", kind: "choice", choices: FORMATS },
  { key: "third_column", label: "Third column", kind: "choice", choices: ["weight", "count"] },
];

export const GAMES: Record<Game, GameDescription> = {
  dance: {
    title: "Dance Battle",
    rules:
      "A turn is a pair of moves that starts where the last pair ended. No pair is danced twice, and whoever is stuck loses.",
    inputHint: "The number of moves, the number of turns taken, then those turns.",
    fields: [],
  },
  geography: {
    title: "Geography",
    rules:
      "Take turns moving the token along an edge. Each edge, or each vertex, is used once, and whoever is stuck loses.",
    inputHint: GRAPH_HINT,
    fields: [
      { key: "directed", label: "Directed", kind: "flag" },
      { key: "vertex", label: "Use up vertices", kind: "flag" },
      ...GRAPH_FIELDS,
      { key: "both_ways", label: "Edges if both ways", kind: "choice", choices: ["one", "two"] },
    ],
  },
  words: {
    title: "Word chain",
    rules:
      "Each word starts with the letter on which the last one ended. No word is said twice, and whoever is stuck loses.",
    inputHint: "One word a line, or a table with a column of words.",
    fields: [
      { key: "start", label: "Start", kind: "text", placeholder: "any letter" },
      { key: "rules", label: "Rules", kind: "choice", choices: ["plain", "ko", "ja", "ru"] },
      { key: "min_length", label: "Least length", kind: "number", placeholder: "1" },
      { key: "column", label: "Column", kind: "text", placeholder: "automatic" },
      { key: "no_dead_ends", label: "No dead ends", kind: "flag" },
    ],
  },
  token: {
    title: "Token",
    rules:
      "Take turns moving the token along an arc. Nothing is used up: whoever is stuck loses, and endless play is a draw.",
    inputHint: GRAPH_HINT,
    fields: GRAPH_FIELDS,
  },
  zcut: {
    title: "z-cut",
    rules:
      "The cutter halves what is left, and the keeper keeps one half. The keeper wants the most coins on the last piece.",
    inputHint: "N and M for a board of side 2^N, then M coins as x y.",
    fields: [],
  },
  devu: {
    title: "Devu",
    rules: "Every location has one exit. Start at 0, and win if you ever reach −1.",
    inputHint: "The exits, as in {1, -1}.",
    fields: [],
  },
};

export function isGame(name: string | null): name is Game {
  return name !== null && Object.hasOwn(GAMES, name);
}
