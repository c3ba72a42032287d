import type { Core } from "../core";

export function replay(core: Core): Promise<unknown> {
  return core.run({ task: "replay" });
}
