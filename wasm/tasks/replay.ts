import type { Core } from "../core";
import type { Replay, ReplayOptions } from "../types/board";
import type { BoardScript } from "../types/position";
import { scriptFields } from "./script-fields";

/** Plays the moves and gives the stones that are left, with no analysis. */
export async function replay(
  core: Core,
  script: BoardScript,
  options: ReplayOptions = {},
): Promise<Replay> {
  const { position, prisoners, moves, forbidden, warnings } = await core.run<Replay>({
    task: "replay",
    ...scriptFields(script, options),
  });
  return { position, prisoners, moves, forbidden, warnings: [...script.warnings, ...warnings] };
}
