// The entry point of the single-file page, which embeds the solver as WebAssembly.
import { unpacked } from "./files";
import { start } from "./main";
import { byId } from "./views/dom";
import { WorkerTransport } from "./worker-transport";

/** The build fills in the text of worker.ts. */
declare const WORKER_SOURCE: string;

async function compileSolver(): Promise<WebAssembly.Module> {
  const packed = atob(byId("solver", HTMLScriptElement).text);
  const bytes = new Uint8Array(packed.length).map((_, index) => packed.charCodeAt(index));
  return WebAssembly.compile(await unpacked(new Blob([bytes]), () => undefined));
}

const script = new Blob([WORKER_SOURCE], { type: "text/javascript" });
start(new WorkerTransport(URL.createObjectURL(script), compileSolver()));
