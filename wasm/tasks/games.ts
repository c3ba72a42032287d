import type { Core } from "../core";
import { decode } from "../formats";
import type { Input } from "../types/common";
import type { CompareOptions, Comparison, Simplification, SimplifyOptions } from "../types/games";
import { checkOptions } from "./options";

/** Which of two games in tree notation is better for Black, in every sum. */
export async function compare(
  core: Core,
  first: Input,
  second: Input,
  options: CompareOptions = {},
): Promise<Comparison> {
  checkOptions(options);
  const fields = { task: "compare", first: decode(first).text, second: decode(second).text };
  return core.run(fields, options);
}

/** The canonical form of a game in tree notation, and what cooling shows of it. */
export async function simplify(
  core: Core,
  input: Input,
  options: SimplifyOptions = {},
): Promise<Simplification> {
  checkOptions(options, { graph: [true, false] });
  const { cool, graph } = options;
  return core.run({ task: "simplify", input: decode(input).text, cool, graph }, options);
}
