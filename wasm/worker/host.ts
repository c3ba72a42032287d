// The script that runs inside the worker.
import { toFailure } from "../error";
import { createLocalEngine } from "../local-engine";
import type { Engine } from "../methods";
import type { FromWorker, ToWorker } from "./messages";

let engine: Engine;
const running = new Map<number, AbortController>();

function send(message: FromWorker): void {
  self.postMessage(message);
}

function call({ id, method, args, watch }: ToWorker & { kind: "call" }): Promise<unknown> {
  if (watch) {
    const controller = new AbortController();
    running.set(id, controller);
    const onProgress = (value: unknown): void => send({ kind: "progress", id, value });
    Object.assign(args.at(-1) as object, {
      signal: controller.signal,
      onProgress: watch === "progress" ? onProgress : undefined,
    });
  }
  return Reflect.apply(engine[method], engine, args);
}

async function load(wasm: ArrayBuffer): Promise<void> {
  engine = await createLocalEngine(wasm);
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>): Promise<void> => {
  const { id } = data;
  if (data.kind === "cancel") return running.get(id)?.abort();
  try {
    send({
      kind: "result",
      id,
      value: await (data.kind === "load" ? load(data.wasm) : call(data)),
    });
  } catch (error) {
    send({ kind: "failure", id, failure: toFailure(error) });
  } finally {
    running.delete(id);
  }
};
