import type { FromWorker, ToWorker } from "./protocol";
import { startSolver, type Solver } from "./solver";

let solver: Solver | undefined;
let isCancelled = false;

function post(message: FromWorker): void {
  postMessage(message);
}

/**
 * Yields to the event loop, so that a cancellation can arrive. Unlike a timer, a channel is not
 * throttled in a hidden tab.
 */
async function pollCancellation(): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  await new Promise((resume) => (port1.onmessage = resume));
  port1.close();
  return isCancelled;
}

onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  isCancelled = data === "cancel";
  if (data === "cancel") return;
  post("taken");
  try {
    solver ??= await startSolver(data.solver, (line) => post({ line }), pollCancellation);
    await solver(data.request);
    post("done");
  } catch {
    post("failed");
  }
};
