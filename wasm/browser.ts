// The worker's script and the wasm are inlined, so this works from any origin, from a local file
// and through any bundler, with no further files to place.
import packedWasm from "../dist/yose.wasm?packed";
import { YoseError } from "./error";
import type { Engine } from "./methods";
import { unpack } from "./packing";
import { createWorkerEngine } from "./worker/client";
import EngineWorker from "./worker/host?worker&inline";

export * from "./public";

function startWorker(): Worker {
  try {
    return new EngineWorker();
  } catch {
    throw new YoseError({ code: "worker", message: "The engine's worker was blocked." });
  }
}

/** Starts an engine in a worker of its own. */
export async function createEngine(): Promise<Engine> {
  const wasm = await unpack(packedWasm);
  return createWorkerEngine(startWorker(), wasm);
}
