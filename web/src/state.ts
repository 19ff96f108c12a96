import { describe } from "./games";
import type {
  Analysis,
  Checked,
  Letter,
  Position,
  Problem,
  Progress,
  Proof,
  Setup,
  Side,
  Want,
} from "./protocol";

export interface PlayedMove {
  name: string;
  origin: "person" | "solver" | "guess";
  /** For a guess, the limit that stopped the search. */
  stopReason?: string | null;
  provenWin?: boolean;
}

/** Everything that is needed to resume a game. */
export interface SavedGame {
  setup: Setup;
  line: PlayedMove[];
  /** How many moves of `line` are played. The rest can be redone. */
  length: number;
  solverSide: Side | null;
}

export interface State {
  setup: Setup;
  position: Position | null;
  notes: string[];
  /** The position's history, followed by the moves that can be redone. */
  line: PlayedMove[];
  solverSide: Side | null;
  seconds: number;
  /** Whether each legal move is marked with its verdict. */
  marking: boolean;
  analysis: Analysis | null;
  letters: Letter[] | null;
  /** The lines of a strategy to learn. */
  card: string[] | null;
  proof: Proof | null;
  checked: Checked | null;
  waitingFor: Want | "check" | null;
  /** `share` is the fraction of the thinking time that has passed. */
  progress: (Progress & { share: number }) | null;
  cancelled: boolean;
  problem: Problem | null;
}

export const INITIAL_STATE: Omit<State, "setup"> = {
  position: null,
  notes: [],
  line: [],
  solverSide: 1,
  seconds: 3,
  marking: false,
  analysis: null,
  letters: null,
  card: null,
  proof: null,
  checked: null,
  waitingFor: null,
  progress: null,
  cancelled: false,
  problem: null,
};

export function movesMade({ position }: State): number {
  return position?.history.length ?? 0;
}

export function acceptsMove({ position, waitingFor }: State): boolean {
  return position?.ending === null && waitingFor !== "position" && waitingFor !== "reply";
}

export function isSolversTurn({ setup, solverSide, position }: State, moves: number): boolean {
  const firstSide = position ? position.side + position.history.length : 0;
  return !describe(setup.game).solitaire && (firstSide + moves) % 2 === solverSide;
}

/** Undo and redo skip the solver's turns, where it would move again at once. */
export function undoTarget(state: State): number | null {
  const previous = movesMade(state) - 1;
  const target = isSolversTurn(state, previous) ? previous - 1 : previous;
  return target >= 0 ? target : null;
}

export function redoTarget(state: State): number | null {
  const next = movesMade(state) + 1;
  if (!state.position || next > state.line.length) return null;
  return Math.min(isSolversTurn(state, next) ? next + 1 : next, state.line.length);
}

/** A restart also recovers from a cancelled load, or from a link with an illegal move. */
export function canRestart(state: State): boolean {
  return state.position ? movesMade(state) > 0 : state.setup.input.trim() !== "";
}
