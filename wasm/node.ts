import { readFile } from "node:fs/promises";
import { createLocalEngine } from "./local-engine";
import type { Engine } from "./methods";

export * from "./public";

export async function createEngine(): Promise<Engine> {
  return createLocalEngine(await readFile(new URL("../dist/yose.wasm", import.meta.url)));
}
