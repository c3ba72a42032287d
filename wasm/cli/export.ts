import { YoseError } from "../error";
import { chooseGame, readInput, writeSgf } from "../formats";
import { diagramOfReport, withAnalysis } from "../formats/annotate";
import { cursorAt } from "../formats/cursor";
import type { Engine } from "../methods";
import type { Input } from "../types/common";
import type { AnalyzeOptions } from "../types/report";

export const EXPORTS = ["sgf", "diagram"] as const;

/** A board with its analysis written in, as a record or as `$$` text. */
export async function exportAnalysis(
  engine: Engine,
  input: Input,
  format: (typeof EXPORTS)[number],
  options: AnalyzeOptions,
): Promise<string> {
  const reading = readInput(input);
  if (reading.kind !== "board") {
    throw new YoseError({ code: "input", message: "Only a diagram or a record can be exported." });
  }
  const record = chooseGame(reading.games, options.game);
  const report = await engine.analyze(input, { ...options, graph: true });
  if (format === "diagram") return diagramOfReport(record.frame, report);
  return writeSgf(withAnalysis(cursorAt(record, options), report));
}
