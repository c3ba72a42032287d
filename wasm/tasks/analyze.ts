import type { Core } from "../core";
import type { Input } from "../types/common";
import type { AnalyzeOptions, Report } from "../types/report";

export function analyze(core: Core, input: Input, options: AnalyzeOptions = {}): Promise<Report> {
  const { toPlay, komaster, graph } = options;
  return core.run({ task: "trees", input: String(input), toPlay, komaster, graph }, options);
}
