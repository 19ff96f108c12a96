// The JSON that the page exchanges with the solver. src/apps/page implements the solver's side.

export type Game = string;
export type Verdict = "Win" | "Lose" | "Draw" | "Unknown";
export type Side = 0 | 1;
export type Options = Record<string, string | number | boolean>;
export type Want = "position" | "reply" | "analysis" | "letters" | "strategy" | "proof";

export interface OptionField {
  key: string;
  label: string;
  help: string;
  kind: "flag" | "choice" | "number" | "text";
  choices: string[];
  /** Empty if each choice is labelled with its value. */
  choice_labels: string[];
  placeholder: string;
  least: number;
  /** If false, the option is shown only in the drawer of rare options. */
  usual: boolean;
}

export interface GameDescription {
  name: Game;
  title: string;
  rules: string;
  input: string;
  fields: OptionField[];
  examples: Omit<Example, "game">[];
  lists_starts: boolean;
  solitaire: boolean;
  has_cards: boolean;
  proves_start: boolean;
  sides: string[];
  layout: "free" | "ring" | "layers" | "fan";
  move_noun: string;
  unit: string;
}

export interface Setup {
  game: Game;
  input: string;
  options: Options;
  /** The extension of the file that the input came from, such as ".csv". */
  extension?: string;
}

export interface Example extends Setup {
  title: string;
}

export interface Question extends Setup {
  history: string[];
  /** Further moves, as a person has written them down. */
  pasted?: string;
  want: Want;
  seconds: number;
}

export interface GraphNode {
  label: string;
  note: string;
  token: boolean;
  used: boolean;
  marked: boolean;
}

export interface GraphEdge {
  from: number;
  to: number;
  label: string;
  used: boolean;
  marked: boolean;
  move: string | null;
}

export interface Graph {
  kind: "graph";
  directed: boolean;
  caption: string | null;
  nodes: GraphNode[];
  edges: GraphEdge[];
}

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Board {
  kind: "board";
  columns: number;
  rows: number;
  caption: string | null;
  coins: { x: number; y: number; count: number }[];
  piece: Rectangle;
  cuts: { x1: number; y1: number; x2: number; y2: number }[];
  pending: "ver" | "hor" | null;
}

export interface Position {
  history: string[];
  situation: string;
  side: Side;
  ending: string | null;
  moves: string[];
  /** The entries of `moves` that each stand for several equivalent moves. */
  groups: { move: string; count: number }[];
  picture: Graph | Board;
}

export interface Outcome {
  verdict: Verdict | null;
  value?: number;
  length?: number;
}

/** What `whowins --json` prints. */
export interface Report extends Outcome {
  verdict_for: string;
  to_move: string;
  best_move: string | null;
  guess: string | null;
  stop_reason: string | null;
}

export interface Analysis extends Report {
  explanation?: string[];
  moves?: (Outcome & { move: string; count: number })[];
}

export interface Letter extends Report {
  start: string;
  verdict: Verdict;
}

export interface Proof {
  text: string;
  input: string | null;
}

export interface Answer {
  notes: string[];
  position: Position;
  reply?: Report;
  analysis?: Analysis;
  letters?: Letter[];
  strategy?: Report & { strategy?: { text: string[] } };
  proof?: Proof;
}

export interface Progress {
  seconds: number;
  nodes: number;
}

export interface Problem {
  message: string;
  source: "input" | "options" | "history" | "pasted" | "solver";
  line: number | null;
  column: number | null;
}

/** A file, with a character for each byte. */
export interface Attachment {
  name: string;
  bytes: string;
}

export interface ProofToCheck {
  input: Attachment;
  proof: Attachment;
}

export interface Checked {
  verified: boolean;
  result: string;
  message: string;
}

export type ToWorker = { solver: WebAssembly.Module; request: Uint8Array } | "cancel";
export type FromWorker = "taken" | { line: string } | "done" | "failed";
