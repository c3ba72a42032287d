import type { Core } from "../core";

export function review(core: Core): Promise<unknown> {
  return core.run({ task: "review" });
}
