// What a move lost. docs/review.md gives the reasons for these rules.
import type { Certainty, Exact, Player } from "../types/common";
import type { Advice } from "../types/order";
import type { ReviewedMove, ReviewTotals } from "../types/review";
import { addMultiple, isBelow } from "../wording/arithmetic";

/** An estimated loss below this cannot be told from the error of the estimate. */
const SMALLEST_ESTIMATED_MISTAKE = "1";

export type RecordedMove = Pick<ReviewedMove, "number" | "player" | "point">;

/** How far the expected score moved against the player. */
function drop(player: Player, before: Exact, after: Exact): Exact {
  const change =
    player === "black" ? addMultiple(before, -1, after) : addMultiple(after, -1, before);
  return isBelow(change, "0") ? "0" : change;
}

function lossOf(
  { player, point }: RecordedMove,
  before: Advice,
  after: Advice,
): { loss: Exact | null; certainty: Certainty } {
  const pass = before.moves.find(({ kind }) => kind === "pass");
  const listed = point === null ? pass : before.moves.find((move) => move.point === point);
  const proved = before.certainty === "proved";
  if (proved && listed?.certainty === "proved") return { loss: listed.loss, certainty: "proved" };
  if (before.score === null || after.score === null) return { loss: null, certainty: "estimated" };
  const fall = drop(player, before.score, after.score);
  if (proved && after.certainty === "proved") return { loss: fall, certainty: "proved" };
  // Two estimates in a row differ by noise, and one alone can miss a move's point. Only what both
  // say counts. A move that the first did not list is taken to be no worse than passing.
  const within = (listed ?? pass)?.loss ?? before.moves[0]?.gain ?? "0";
  return { loss: isBelow(fall, within) ? fall : within, certainty: "estimated" };
}

export function judge(move: RecordedMove, before: Advice, after: Advice): ReviewedMove {
  const judged = { ...move, ...lossOf(move, before, after) };
  const [best] = before.moves;
  if (judged.loss === null || judged.loss === "0" || !best) return judged;
  const point = best.point ?? null;
  return point === move.point ? judged : { ...judged, better: { point, gain: best.gain } };
}

function isMistake({ loss, certainty, better }: ReviewedMove): boolean {
  if (!better || loss === null) return false;
  return certainty === "proved" || !isBelow(loss, SMALLEST_ESTIMATED_MISTAKE);
}

/** Largest loss first. */
export function mistakesOf(moves: ReviewedMove[]): ReviewedMove[] {
  const losesMore = (a: ReviewedMove, b: ReviewedMove): number =>
    Number(isBelow(b.loss ?? "0", a.loss ?? "0"));
  return moves.filter(isMistake).sort((a, b) => losesMore(b, a) - losesMore(a, b));
}

export function totalsOf(moves: ReviewedMove[], player: Player): ReviewTotals {
  const own = moves.filter((move) => move.player === player);
  const mistakes = own.filter(isMistake);
  const lost = (wanted: Certainty): Exact =>
    mistakes
      .filter(({ certainty }) => certainty === wanted)
      .reduce((sum, { loss }) => addMultiple(sum, 1, loss ?? "0"), "0");
  return {
    proved: lost("proved"),
    estimated: lost("estimated"),
    moves: own.length,
    mistakes: mistakes.length,
    unjudged: own.filter(({ loss }) => loss === null).length,
  };
}
