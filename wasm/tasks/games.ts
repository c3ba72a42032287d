import type { Core } from "../core";

export function compare(core: Core): Promise<unknown> {
  return core.run({ task: "compare" });
}

export function simplify(core: Core): Promise<unknown> {
  return core.run({ task: "simplify" });
}
