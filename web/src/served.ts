// The entry point of the page that `whowins serve` serves. It reaches the solver over HTTP.
import { Refusal, type Transport } from "./client";
import { start } from "./main";

const BUSY = 503;
const BUSY_RETRIES = 4;
const BUSY_PAUSE_MS = 250;

async function post(body: Uint8Array, signal: AbortSignal): Promise<Response> {
  const headers = { "Content-Type": "application/json" };
  // A solve that was just cancelled can keep the server busy for a moment.
  for (let retries = 0; ; retries++) {
    const response = await fetch("/api/ask", { method: "POST", headers, body, signal });
    if (response.status !== BUSY || retries === BUSY_RETRIES) return response;
    await new Promise((resume) => setTimeout(resume, BUSY_PAUSE_MS));
  }
}

const server: Transport = {
  mostBytes: 8 * 2 ** 20,
  async send(request, signal, onLine) {
    const response = await post(request, signal).catch(() => {
      throw new Refusal("solver", "The server did not answer. Is it still running?");
    });
    if (!response.ok || !response.body) throw new Refusal("solver", await response.text());
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = chunk.value.split("\n");
      lines[0] = unfinished + (lines[0] ?? "");
      unfinished = lines.pop() ?? "";
      lines.forEach(onLine);
    }
  },
};

start(server);
