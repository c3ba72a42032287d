import { analyze } from "./tasks/analyze";
import { compare, simplify } from "./tasks/games";
import { indices } from "./tasks/indices";
import { problem } from "./tasks/problem";
import { replay } from "./tasks/replay";
import { review } from "./tasks/review";

/**
 * What an engine can do. Each takes the core, then the caller's arguments. Those cross to a worker,
 * so they are plain data, but for `signal` and `onProgress` in the last one.
 */
export const methods = { analyze, compare, simplify, replay, review, problem, indices };

export type MethodName = keyof typeof methods;

export const methodNames = Object.keys(methods) as MethodName[];

type WithoutCore<Method> = Method extends (core: never, ...rest: infer Arguments) => infer Result
  ? (...args: Arguments) => Result
  : never;

export type Engine = { [Name in MethodName]: WithoutCore<(typeof methods)[Name]> } & {
  /** Frees the engine's memory and its worker. Calls under way, and later ones, are rejected. */
  dispose(): void;
};

export type Call = (method: MethodName, args: unknown[]) => Promise<unknown>;

/** An engine whose every method goes through `call`. */
export function engineFrom(call: Call, dispose: () => void): Engine {
  const bound = methodNames.map((name) => [name, (...args: unknown[]) => call(name, args)]);
  return { ...Object.fromEntries(bound), dispose };
}
