import { Refusal, type Transport } from "./client";
import type { FromWorker, ToWorker } from "./protocol";

/** A worker that ignores a cancellation for this long is terminated, and loses its table. */
const CANCEL_MS = 200;
/** A worker can die without any event. A live one acknowledges a request well within this time. */
const SILENCE_MS = 3000;

/** Runs the solver in a worker, one request at a time. */
export class WorkerTransport implements Transport {
  readonly mostBytes = 64 * 2 ** 20;
  private worker: Worker | null = null;
  private idle: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly address: string,
    private readonly solver: Promise<WebAssembly.Module>,
  ) {}

  send(request: Uint8Array, signal: AbortSignal, onLine: (line: string) => void): Promise<void> {
    const turn = this.idle.then(async () => {
      const solver = await this.solver;
      for (let tries = 0; tries < 2; tries++) {
        signal.throwIfAborted();
        if (await this.run({ solver, request }, signal, onLine)) return;
        this.worker?.terminate();
        this.worker = null;
      }
      throw new Refusal("solver", "The solver failed on this, and has been started again.");
    });
    this.idle = turn.catch(() => undefined);
    return turn;
  }

  /** Runs one request, and returns whether the worker can be used again. */
  private async run(
    job: ToWorker,
    signal: AbortSignal,
    onLine: (line: string) => void,
  ): Promise<boolean> {
    const { promise, resolve } = deferred<boolean>();
    const giveUp = () => resolve(false);
    const silence = this.worker ? setTimeout(giveUp, SILENCE_MS) : undefined;
    const worker = (this.worker ??= new Worker(this.address));
    const cancel = () => {
      worker.postMessage("cancel" satisfies ToWorker);
      setTimeout(giveUp, CANCEL_MS);
    };
    worker.onerror = giveUp;
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      clearTimeout(silence);
      if (typeof data !== "string") onLine(data.line);
      else if (data !== "taken") resolve(data === "done");
    };
    signal.addEventListener("abort", cancel);
    worker.postMessage(job);
    return promise.finally(() => signal.removeEventListener("abort", cancel));
  }
}

function deferred<Value>(): { promise: Promise<Value>; resolve: (value: Value) => void } {
  let settle: (value: Value) => void;
  const promise = new Promise<Value>((resolve) => (settle = resolve));
  return { promise, resolve: (value) => settle(value) };
}
