import { YoseError } from "../error";
import type { Player } from "../types/common";
import type { BoardScript, GameRecord, RecordNode, RecordOptions, Step } from "../types/position";
import { opponent } from "../wording/numbers";
import { lineOf, nodeAt } from "./record";

function badOption(message: string): YoseError {
  return new YoseError({ code: "bad-option", message });
}

export function chooseGame(games: readonly GameRecord[], game = 0): GameRecord {
  const record = games[game];
  if (!record) throw badOption(`The option game should be from 0 to ${games.length - 1}.`);
  return record;
}

/** The position after `move` moves of the line that `path` picks. */
export function scriptOf(record: GameRecord, { path, move }: RecordOptions = {}): BoardScript {
  if (move !== undefined && !(Number.isInteger(move) && move >= 0)) {
    throw badOption("The option move should be a whole number, 0 or more.");
  }
  if (path !== undefined && !Array.isArray(path)) {
    throw badOption("The option path should be a list of branch numbers.");
  }
  const line = lineOf(record, path);
  const moveSteps = line.flatMap((index, step) => (nodeAt(record, index).move ? [step] : []));
  const script = scriptOfLine(record, line, moveSteps[move ?? moveSteps.length]);
  if (move !== undefined && move > moveSteps.length) {
    const message = `There is no move ${move}: the record ends after ${moveSteps.length}.`;
    script.warnings.push({ code: "move-past-end", message });
  }
  return script;
}

/** The position after the first `length` nodes of a line. */
export function scriptOfLine(
  record: GameRecord,
  line: readonly number[],
  length = line.length,
): BoardScript {
  const { frame, komi, handicap, rules } = record;
  const nodes = line.map((index) => nodeAt(record, index));
  const steps = nodes.slice(0, length).flatMap(stepsOf);
  const toPlay = playerAfter(nodes, length) ?? (handicap > 1 ? "white" : "black");
  return { frame, steps, toPlay, komi, handicap, rules, warnings: [...record.warnings] };
}

function stepsOf({ move, setup = [] }: RecordNode): Step[] {
  return move ? [{ kind: "move", ...move }] : setup.map((stone) => ({ kind: "setup", ...stone }));
}

/** What the record says since the last move; else who does play next; else whose turn it is. */
function playerAfter(nodes: RecordNode[], length: number): Player | undefined {
  const last = nodes.slice(0, length).findLast((node) => node.toPlay ?? node.move);
  const next = nodes.slice(length).find((node) => node.move);
  return last?.toPlay ?? next?.move?.player ?? (last?.move && opponent(last.move.player));
}
