import type { Core } from "../core";

export function indices(core: Core): Promise<unknown> {
  return core.run({ task: "indices" });
}
