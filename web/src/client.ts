import type {
  Answer,
  Checked,
  GameDescription,
  Problem,
  Progress,
  ProofToCheck,
  Question,
} from "./protocol";

/** Carries a request to the solver, wherever that runs. */
export interface Transport {
  readonly mostBytes: number;
  /** Calls `onLine` with each line of the answer. The promise settles after the last. */
  send(request: Uint8Array, signal: AbortSignal, onLine: (line: string) => void): Promise<void>;
}

/** An error with a message for the user. Its `source` decides where the page shows it. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(source: Problem["source"], message: string, place: Partial<Problem> = {}) {
    super(message);
    this.problem = { line: null, column: null, ...place, source, message };
  }
}

export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) return error.problem;
  return new Refusal("solver", `The solver did not answer. (${String(error)})`).problem;
}

export class Client {
  constructor(private readonly transport: Transport) {}

  async games(): Promise<GameDescription[]> {
    const { signal } = new AbortController();
    return (await this.send<{ games: GameDescription[] }>({ want: "games" }, signal)).games;
  }

  ask(
    question: Question,
    signal: AbortSignal,
    onProgress: (progress: Progress) => void,
  ): Promise<Answer> {
    return this.send(question, signal, onProgress);
  }

  check(files: ProofToCheck, signal: AbortSignal): Promise<Checked> {
    return this.send({ want: "check", ...files }, signal);
  }

  requireSize(bytes: number): void {
    const { mostBytes } = this.transport;
    if (bytes <= mostBytes) return;
    const advice = "Use the command line for more.";
    throw new Refusal("input", `The page takes up to ${mostBytes / 2 ** 20} MB. ${advice}`);
  }

  private async send<Result>(
    request: object,
    signal: AbortSignal,
    onProgress?: (progress: Progress) => void,
  ): Promise<Result> {
    const bytes = new TextEncoder().encode(JSON.stringify(request));
    this.requireSize(bytes.length);
    const results: { error?: Problem }[] = [];
    await this.transport.send(bytes, signal, (line) => {
      if (signal.aborted) return;
      const message = JSON.parse(line) as { progress?: Progress; error?: Problem };
      if (message.progress) onProgress?.(message.progress);
      else results.push(message);
    });
    signal.throwIfAborted();
    const [result] = results;
    if (!result) throw new Refusal("solver", "The solver stopped before it answered.");
    if (result.error) throw new Refusal(result.error.source, result.error.message, result.error);
    return result as Result;
  }
}
