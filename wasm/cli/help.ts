import { flagName, valueName } from "./arguments";
import type { Command } from "./command";
import { table } from "./output";

function list(title: string, rows: string[][]): string {
  return `${title}:${table([["", ""], ...rows]).replaceAll("\n", "\n  ")}`;
}

export function generalHelp(commands: Record<string, Command>): string[] {
  const summaries = Object.entries(commands).map(([name, { summary }]) => [name, summary]);
  return [
    "Yose: exact counts, move values and best play for Go endgames.",
    "Usage: yose COMMAND [FLAGS]",
    list("Commands", summaries),
    list("Examples", [
      ["yose analyze -e '{2||0|-20} + ±3'", "Typed trees"],
      ["yose analyze game.sgf --move 200", "A position of a game"],
      ["yose analyze --help", "The flags of a command"],
      ["yose --version", "The version"],
    ]),
  ];
}

export function commandHelp(name: string, { summary, usage, flags }: Command): string[] {
  const rows = Object.entries(flags).map(([key, flag]) => [
    `${flag.short ? `${flag.short}, ` : ""}${flagName(key)} ${valueName(flag)}`,
    flag.help,
  ]);
  const heading = [`${summary}.`, `Usage: yose ${name} ${usage}`.trimEnd()];
  return rows.length > 0 ? [...heading, list("Flags", rows)] : heading;
}
