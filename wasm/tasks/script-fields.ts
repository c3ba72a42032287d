import type { Input } from "../types/common";
import type { BoardScript, Step } from "../types/position";
import type { AnalyzeOptions } from "../types/report";

const FIRST_LINE = "a".charCodeAt(0);
const MOVE_LETTERS = { black: "B", white: "W" };
const SETUP_LETTERS = { black: "b", white: "w", none: "e" };

function stepLetters({ kind, player, vertex }: Step): string {
  const letter = kind === "move" ? MOVE_LETTERS[player] : SETUP_LETTERS[player ?? "none"];
  return letter + (vertex ? String.fromCharCode(...vertex.map((at) => FIRST_LINE + at)) : "..");
}

export function isScript(input: Input | BoardScript): input is BoardScript {
  return typeof input === "object" && input !== null && "steps" in input;
}

/** A script as the fields that core/report/board_script.h describes. */
export function scriptFields(
  { frame, steps, handicap, ...script }: BoardScript,
  options: Pick<AnalyzeOptions, "toPlay" | "rules" | "komi">,
): Record<string, string | number> {
  const openSides = Object.entries(frame.edges).filter(([, isEdge]) => !isEdge);
  return {
    width: frame.width,
    height: frame.height,
    open: openSides.map(([side]) => side[0]).join(""),
    column: frame.origin[0],
    row: frame.origin[1],
    steps: steps.map(stepLetters).join(""),
    komi: options.komi ?? script.komi,
    handicap,
    toPlay: options.toPlay ?? script.toPlay,
    rules: options.rules ?? script.rules,
  };
}
