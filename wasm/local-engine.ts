import { Core } from "./core";
import { type Call, type Engine, engineFrom, methods } from "./methods";

/** An engine that works on this thread, yielding between slices. */
export async function createLocalEngine(wasm: BufferSource): Promise<Engine> {
  const core = new Core(await WebAssembly.compile(wasm));
  const call: Call = async (name, args) => Reflect.apply(methods[name], undefined, [core, ...args]);
  return engineFrom(call, () => core.dispose());
}
