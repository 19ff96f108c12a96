// Instantiates the WebAssembly solver of src/apps/wasm/main.cpp, and supplies its imports.

export type Solver = (request: Uint8Array) => Promise<void>;

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(size: number): number;
  answer: () => unknown;
}

/** JavaScript Promise Integration, which lets WebAssembly await. Not every browser has it. */
interface PromiseIntegration {
  Suspending?: new (wait: (...values: number[]) => Promise<unknown>) => WebAssembly.ImportValue;
  promising?: (call: () => unknown) => () => unknown;
}

/** If the browser has promise integration, the solver awaits `isCancelled` after each line. */
export async function startSolver(
  module: WebAssembly.Module,
  onLine: (line: string) => void,
  isCancelled: () => Promise<boolean>,
): Promise<Solver> {
  const { Suspending, promising } = WebAssembly as PromiseIntegration;
  const bytes = (at: number, size: number) => new Uint8Array(solver.memory.buffer, at, size);
  const emit = (at: number, size: number) => onLine(new TextDecoder().decode(bytes(at, size)));
  const provided: Record<string, WebAssembly.ImportValue> = {
    emit: Suspending
      ? new Suspending((at, size) => {
          emit(at, size);
          return isCancelled();
        })
      : emit,
    clock_time_get(_clock: number, _precision: bigint, at: number) {
      const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
      new DataView(solver.memory.buffer).setBigUint64(at, nanoseconds, true);
    },
    environ_sizes_get(count: number, size: number) {
      for (const at of [count, size]) bytes(at, 4).fill(0);
    },
    environ_get: () => 0,
    emscripten_notify_memory_growth: () => 0,
  };

  const imports: WebAssembly.Imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    const refuse = () => {
      throw new Error(`The solver has no ${name} in a browser.`);
    };
    (imports[group] ??= {})[name] = provided[name] ?? refuse;
  }
  const solver = (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
  solver._initialize();
  const answer = promising?.(solver.answer) ?? solver.answer;
  return async (request) => {
    bytes(solver.reserve(request.length), request.length).set(request);
    await answer();
  };
}
