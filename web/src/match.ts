import { problemOf, type Client } from "./client";
import { verdictForMover } from "./marks";
import type { Answer, Game, ProofToCheck, Question, Setup, Side, Want } from "./protocol";
import {
  acceptsMove,
  INITIAL_STATE,
  isSolversTurn,
  movesMade,
  redoTarget,
  undoTarget,
} from "./state";
import type { PlayedMove, SavedGame, State } from "./state";

const NOTHING_SOLVED = { analysis: null, letters: null, card: null, proof: null };
const IDLE = { waitingFor: null, progress: null };
/** The longest thinking time, in seconds. */
export const LONGEST_THOUGHT = 60;

function byPerson(names: string[]): PlayedMove[] {
  return names.map((name) => ({ name, origin: "person" }));
}

type Task = (signal: AbortSignal) => Promise<void>;
type Observer = (before: State) => void;

/** The game in play. It runs one task at a time: a new one aborts the one before. */
export class Match {
  private current: State;
  private opened: SavedGame;
  /** A request such as a proof. It survives aborted tasks, and runs once no move is pending. */
  private pendingRequest: Task | null = null;
  /** After a cancellation, the solver does not move until it is told to, or a move is made. */
  private isSolverPaused = false;
  private task = new AbortController();
  private readonly observers: Observer[] = [];

  constructor(
    readonly client: Client,
    game: Game,
  ) {
    this.current = { ...INITIAL_STATE, setup: { game, input: "", options: {} } };
    this.opened = { setup: this.current.setup, line: [], length: 0, solverSide: null };
  }

  get state(): State {
    return this.current;
  }

  /** Calls `render` at once, and again whenever one of `fields` is replaced. */
  watch(fields: (keyof State)[], render: (state: State) => void): void {
    this.observers.push((before) => {
      if (fields.some((field) => this.state[field] !== before[field])) render(this.state);
    });
    render(this.state);
  }

  /** The game as it was last asked for, even if its position has not arrived or has an error. */
  get saved(): SavedGame {
    const { setup, line, position, solverSide } = this.state;
    return position
      ? { setup, line, length: position.history.length, solverSide }
      : { ...this.opened, solverSide };
  }

  open(setup: Setup): void {
    this.restore({ setup, line: [], length: 0, solverSide: this.state.solverSide });
  }

  restore(game: SavedGame): void {
    const { setup, line, length, solverSide } = game;
    if (setup.game !== this.state.setup.game) this.pendingRequest = null;
    this.opened = game;
    this.update({ setup, solverSide, position: null, notes: [], line: [], ...NOTHING_SOLVED });
    if (setup.input.trim() === "") this.run(() => Promise.resolve());
    else this.goTo(line, length);
  }

  /** Replaces the history by pasted moves. The user takes the side to move, and sees verdicts. */
  paste(pasted: string): void {
    this.run(async (signal) => {
      const { position, notes } = await this.ask("position", signal, { history: [], pasted });
      const otherSide = position.side === 0 ? 1 : 0;
      const solverSide = this.state.solverSide === null ? null : otherSide;
      const line = byPerson(position.history);
      this.update({ position, notes, line, solverSide, marking: true, ...NOTHING_SOLVED });
      await this.runFollowUps(signal);
    });
  }

  play(name: string): void {
    if (acceptsMove(this.state)) this.goTo(this.lineWith({ name, origin: "person" }));
  }

  undo(): void {
    const target = undoTarget(this.state);
    if (target !== null) this.goTo(this.state.line, target);
  }

  redo(): void {
    const target = redoTarget(this.state);
    if (target !== null) this.goTo(this.state.line, target);
  }

  restart(): void {
    this.goTo([]);
  }

  letSolverMove(): void {
    this.run(async (signal) => {
      await this.reply(signal);
      await this.runFollowUps(signal);
    });
  }

  setSolverSide(solverSide: Side | null): void {
    this.isSolverPaused = false;
    this.update({ solverSide });
    this.resume();
  }

  setMarking(marking: boolean): void {
    this.update({ marking, analysis: null });
    this.resume();
  }

  setSeconds(seconds: number): void {
    this.update({ seconds });
    if (this.state.marking) this.setMarking(true);
  }

  solveLetters(seconds = this.state.seconds): void {
    this.submit(async (signal) => {
      const { letters = null } = await this.ask("letters", signal, { seconds });
      this.update({ letters });
    });
  }

  makeCard(): void {
    this.submit(async (signal) => {
      const { strategy } = await this.ask("strategy", signal);
      this.update({ card: strategy?.strategy?.text ?? null });
    });
  }

  prove(): void {
    this.submit(async (signal) => {
      const { proof = null } = await this.ask("proof", signal);
      this.update({ proof });
    });
  }

  check(files: ProofToCheck): void {
    this.submit(async (signal) => {
      this.update({ waitingFor: "check", progress: null, checked: null });
      this.update({ checked: await this.client.check(files, signal) });
    });
  }

  cancel(): void {
    this.task.abort();
    this.pendingRequest = null;
    this.isSolverPaused = true;
    this.update({ ...IDLE, cancelled: true });
  }

  report(error: unknown): void {
    this.update({ problem: problemOf(error) });
  }

  private submit(request: Task): void {
    this.pendingRequest = request;
    const { waitingFor } = this.state;
    if (waitingFor !== "reply" && waitingFor !== "position")
      this.run((signal) => this.runFollowUps(signal));
  }

  private resume(): void {
    // A task that is loading a position runs the follow-ups itself. Aborting it would lose a move.
    if (this.state.position && this.state.waitingFor !== "position") {
      this.run((signal) => this.runFollowUps(signal));
    }
  }

  private goTo(line: PlayedMove[], length = line.length): void {
    this.run(async (signal) => {
      try {
        await this.load(line, length, signal);
      } catch (error) {
        // After an illegal move, the game goes on from where it was.
        if (signal.aborted || !this.state.position || problemOf(error).source !== "history")
          throw error;
        this.report(error);
      }
      await this.runFollowUps(signal);
    });
  }

  private async load(line: PlayedMove[], length: number, signal: AbortSignal): Promise<void> {
    const history = line.slice(0, length).map(({ name }) => name);
    const { position, notes } = await this.ask("position", signal, { history });
    const named = line.map((move, i) => ({ ...move, name: position.history[i] ?? move.name }));
    this.isSolverPaused = false;
    this.update({ position, notes, line: named, ...NOTHING_SOLVED });
  }

  /** Plays the solver's move if it is due, then runs the pending request, then the analysis. */
  private async runFollowUps(signal: AbortSignal): Promise<void> {
    const mayMove = this.state.position?.ending === null && !this.isSolverPaused;
    if (mayMove && isSolversTurn(this.state, movesMade(this.state))) await this.reply(signal);
    await this.pendingRequest?.(signal);
    signal.throwIfAborted();
    this.pendingRequest = null;
    await this.analyse(signal);
  }

  private async reply(signal: AbortSignal): Promise<void> {
    // If the solver's last move was a proven win, give it the longest time to prove the next.
    const winning = this.state.line[movesMade(this.state) - 2]?.provenWin;
    const { reply } = await this.ask("reply", signal, winning ? { seconds: LONGEST_THOUGHT } : {});
    const name = reply?.best_move ?? reply?.guess ?? null;
    if (!reply || name === null) return;
    const line = this.lineWith({
      name,
      origin: reply.guess === null ? "solver" : "guess",
      stopReason: reply.stop_reason,
      provenWin: verdictForMover(reply) === "Win",
    });
    await this.load(line, line.length, signal);
  }

  private async analyse(signal: AbortSignal): Promise<void> {
    if (!this.state.marking || this.state.analysis || this.state.position?.ending !== null) return;
    const { analysis, position } = await this.ask("analysis", signal);
    this.update({ analysis: analysis ?? null, position });
  }

  private lineWith(move: PlayedMove): PlayedMove[] {
    return [...this.state.line.slice(0, movesMade(this.state)), move];
  }

  private async ask(
    want: Want,
    signal: AbortSignal,
    changes: Partial<Question> = {},
  ): Promise<Answer> {
    const { setup, seconds, position } = this.state;
    this.update({ waitingFor: want, progress: null });
    const question = { ...setup, history: position?.history ?? [], want, seconds, ...changes };
    return this.client.ask(question, signal, (progress) =>
      this.update({ progress: { ...progress, share: progress.seconds / question.seconds } }),
    );
  }

  private run(work: Task): void {
    this.task.abort();
    this.task = new AbortController();
    const { signal } = this.task;
    this.update({ problem: null, cancelled: false });
    work(signal).then(
      () => {
        if (!signal.aborted) this.update(IDLE);
      },
      (error: unknown) => {
        if (signal.aborted) return;
        this.pendingRequest = null;
        this.update({ ...IDLE, problem: problemOf(error) });
      },
    );
  }

  private update(change: Partial<State>): void {
    const before = this.current;
    this.current = { ...before, ...change };
    for (const observer of this.observers) observer(before);
  }
}
