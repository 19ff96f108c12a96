import { describe } from "./games";
import type { Analysis, Game, Outcome, Report, Verdict } from "./protocol";

/** How an outcome is shown. The symbol and the label each convey it without the colour. */
export interface Mark {
  tone: "win" | "lose" | "draw" | "unknown";
  symbol: string;
  label: string;
}

export type MarkOf = (move: string) => Mark | null;

export const VERDICT_MARKS: Record<Verdict, Mark> = {
  Win: { tone: "win", symbol: "✓", label: "wins" },
  Lose: { tone: "lose", symbol: "✕", label: "loses" },
  Draw: { tone: "draw", symbol: "=", label: "draws" },
  Unknown: { tone: "unknown", symbol: "?", label: "unknown" },
};

const BEST_FIRST = ["win", "draw", "unknown", undefined, "lose"];

export function bestFirst<Item extends { mark: Mark | null }>(items: Item[]): Item[] {
  return BEST_FIRST.flatMap((tone) => items.filter(({ mark }) => mark?.tone === tone));
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Says which limit prevented a proof. */
export function obstacle(stopReason: string | null | undefined): string {
  if (stopReason === "memory") return "there was not enough memory";
  return stopReason === "size" ? "the position is too large" : "there was no proof in time";
}

export function verdictForMover({ verdict, verdict_for, to_move }: Report): Verdict | null {
  if (verdict_for === to_move) return verdict;
  return verdict === "Win" ? "Lose" : verdict === "Lose" ? "Win" : verdict;
}

export function markOutcome(game: Game, { verdict, value, length }: Outcome, best?: number): Mark {
  if (value !== undefined) {
    const label = counted(value, describe(game).unit);
    return { ...VERDICT_MARKS[value === best ? "Win" : "Lose"], label };
  }
  const mark = VERDICT_MARKS[verdict ?? "Unknown"];
  return length ? { ...mark, label: `${mark.label} in ${length}` } : mark;
}

export function markMoves(game: Game, analysis: Analysis | null): MarkOf {
  if (!analysis?.moves) return () => null;
  const outcomes = new Map(analysis.moves.map((outcome) => [outcome.move, outcome]));
  // In a large Dance Battle, one row stands for all equivalent doubles ("3 3") or pairs ("3 4").
  const shared = analysis.moves.filter(({ count }) => count > 1);
  const isDouble = (move: string) => new Set(move.split(" ")).size === 1;
  return (move) => {
    const outcome =
      outcomes.get(move) ?? shared.find((row) => isDouble(row.move) === isDouble(move));
    return outcome ? markOutcome(game, outcome, analysis.value) : VERDICT_MARKS.Unknown;
  };
}
