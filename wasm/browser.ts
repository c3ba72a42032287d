import { YoseError } from "./error";
import type { Engine } from "./methods";
import { createWorkerEngine } from "./worker/client";

export * from "./public";

export async function createEngine(): Promise<Engine> {
  const worker = new Worker(new URL("./worker/host.ts", import.meta.url), { type: "module" });
  const response = await fetch(new URL("../dist/yose.wasm", import.meta.url));
  if (!response.ok) {
    worker.terminate();
    throw new YoseError({ code: "worker", message: "The engine could not be downloaded." });
  }
  return createWorkerEngine(worker, await response.arrayBuffer());
}
