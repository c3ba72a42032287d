import { type Core, timeAllowed } from "../core";
import { YoseError } from "../error";
import { chooseGame, lineOf, nodeAt, pointName, readInput, scriptOf } from "../formats";
import { commentedSgf } from "../formats/review-sgf";
import type { Input } from "../types/common";
import type { BoardScript, GameRecord } from "../types/position";
import type { AnalyzeOptions, Report } from "../types/report";
import type { Review, ReviewedPosition, ReviewOptions } from "../types/review";
import { analyze } from "./analyze";
import { badOption, checkOptions } from "./options";
import { judge, mistakesOf, type RecordedMove, totalsOf } from "./review-judge";

const DEFAULT_MOVES = 60;
const DEFAULT_TIME_MS = 18_000;
/** Time that a position is charged at most, over its share. The rest was spent on other requests. */
const LARGEST_OVERRUN = 1.5;

function recordedMoves(record: GameRecord, path?: number[]): RecordedMove[] {
  const moves = lineOf(record, path).flatMap((index) => nodeAt(record, index).move ?? []);
  return moves.map(({ player, vertex }, i) => ({
    number: i + 1,
    player,
    point: vertex && pointName(record.frame, vertex),
  }));
}

function movesInRange(moves: RecordedMove[], options: ReviewOptions): RecordedMove[] {
  if (moves.length === 0) {
    throw new YoseError({ code: "no-moves", message: "There are no moves to review." });
  }
  const checked = (name: "from" | "to", fallback: number, highest: number): number => {
    const number = options[name] ?? fallback;
    if (Number.isInteger(number) && number >= 1 && number <= highest) return number;
    const message = `The option ${name} must be a move number from 1 to ${highest}.`;
    throw badOption(message);
  };
  const to = checked("to", moves.length, moves.length);
  return moves.slice(checked("from", Math.max(1, to - DEFAULT_MOVES + 1), to) - 1, to);
}

function summarise(move: number, { advice, regions, indices }: Report): ReviewedPosition {
  const { toPlay, score, certainty } = advice;
  const temperature = score === null ? null : (regions[0]?.moveValue ?? "0");
  return { move, toPlay, score, certainty, temperature, indices: indices ?? null };
}

/** `reports` are those of the last positions, in the order of the game. */
function assemble(game: RecordedMove[], played: RecordedMove[], reports: Report[]): Review {
  const total = played.length + 1;
  const skipped = total - reports.length;
  const firstPosition = (played[0]?.number ?? 1) - 1 + skipped;
  const moves = played.slice(skipped).flatMap((move, i) => {
    const [before, ...rest] = reports.slice(i, i + 3);
    const after = rest.map(({ advice }) => advice);
    return before ? judge({ move, before, after, later: game.slice(move.number) }) : [];
  });
  return {
    version: 1,
    progress: { done: reports.length, total },
    positions: reports.map((report, i) => summarise(firstPosition + i, report)),
    moves,
    mistakes: mistakesOf(moves).map(({ number }) => number),
    totals: { black: totalsOf(moves, "black"), white: totalsOf(moves, "white") },
    warnings: reports.at(-1)?.warnings ?? [],
  };
}

function readRecord(input: Input, game?: number): GameRecord {
  const reading = readInput(input);
  if (reading.kind === "board") return chooseGame(reading.games, game);
  throw new YoseError({ code: "no-moves", message: "A review needs a game record, not a tree." });
}

/** One position that is too much for the engine costs two moves their verdict, not the review. */
async function analyzeIfPossible(
  core: Core,
  script: BoardScript,
  options: AnalyzeOptions,
): Promise<Report> {
  try {
    return await analyze(core, script, options);
  } catch (error) {
    if (!(error instanceof YoseError && ["memory", "overflow"].includes(error.code))) throw error;
    return analyze(core, script, { ...options, nodes: 0 });
  }
}

/** Judges each move of a record's endgame. */
export async function review(
  core: Core,
  input: Input,
  options: ReviewOptions = {},
): Promise<Review> {
  checkOptions(options);
  const { path, rules, komi, signal, onProgress } = options;
  const record = readRecord(input, options.game);
  const game = recordedMoves(record, path);
  const played = movesInRange(game, options);
  const total = played.length + 1;
  const nodes = options.nodes === undefined ? undefined : Math.floor(options.nodes / total);
  let timeLeft = timeAllowed(
    nodes === undefined ? { time: options.time ?? DEFAULT_TIME_MS } : options,
  );
  const reports: Report[] = [];
  // From the end backwards: the last positions are quick, and leave their time to the harder ones.
  for (let move = played.at(-1)?.number ?? 0; reports.length < total; move--) {
    const time = Math.max(timeLeft, 0) / (total - reports.length);
    const start = performance.now();
    const script = scriptOf(record, { path, move });
    reports.unshift(await analyzeIfPossible(core, script, { rules, komi, time, nodes, signal }));
    timeLeft -= Math.min(performance.now() - start, time * LARGEST_OVERRUN);
    if (reports.length < total) onProgress?.(assemble(game, played, reports));
  }
  const result = assemble(game, played, reports);
  return { ...result, sgf: commentedSgf(record, path, result) };
}
