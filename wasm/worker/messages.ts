import type { Failure } from "../error";
import type { MethodName } from "../methods";

export type ToWorker =
  | { kind: "load"; id: number; wasm: ArrayBuffer }
  | { kind: "call"; id: number; method: MethodName; args: unknown[]; watch?: "cancel" | "progress" }
  | { kind: "cancel"; id: number };

export type FromWorker =
  | { kind: "progress"; id: number; value: unknown }
  | { kind: "result"; id: number; value: unknown }
  | { kind: "failure"; id: number; failure: Failure };
