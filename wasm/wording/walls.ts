// Reading a thermograph at one temperature, exactly.
import type { Exact, Player } from "../types/common";
import type { Values, WallPiece } from "../types/report";
import { addMultiple, isBelow } from "./arithmetic";
import { opponent, playerName } from "./numbers";

/** The value of a wall or scaffold at a temperature; null if it has no pieces. */
export function wallAt(pieces: readonly WallPiece[], temperature: Exact): Exact | null {
  const piece = pieces.findLast(({ from }) => !isBelow(temperature, from));
  return piece ? addMultiple(piece.intercept, piece.slope, temperature) : null;
}

/** What a player should do about a position while moves elsewhere gain `temperature`. */
export function describeTiming(values: Values, player: Player, temperature: Exact): string {
  const { moveValue, answeredBelow, type } = values;
  if (moveValue === null || type === "settled") return "gains nothing here";
  const limit = answeredBelow[player];
  const answer = limit && isBelow(temperature, limit) && `${playerName(opponent(player))} answers`;
  if (isBelow(temperature, moveValue)) return `plays here${answer ? `, and ${answer}` : ""}`;
  if (answer) return `may play here in sente: ${answer}`;
  return temperature === moveValue ? "may play here or elsewhere" : "plays elsewhere";
}
