import type { Core } from "../core";

export function problem(core: Core): Promise<unknown> {
  return core.run({ task: "problem" });
}
