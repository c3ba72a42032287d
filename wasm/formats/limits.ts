import { YoseError } from "../error";

export const MAX_INPUT_BYTES = 4 * 1024 * 1024;
export const MAX_SIZE = 25;
export const MAX_MOVES = 2000;
/** Of a collection. */
export const MAX_GAMES = 1000;
/** Of a file's SGF games together, variations included. */
export const MAX_NODES = 300_000;
/** A few bytes of SGF can name a whole board of points, so the input's size is no bound on them. */
export const MAX_LISTED_POINTS = 1_000_000;

export function checkInputSize(input: string | Uint8Array): void {
  const surelySmall = input.length * 3 <= MAX_INPUT_BYTES;
  if (surelySmall) return;
  const needsEncoding = typeof input === "string" && input.length <= MAX_INPUT_BYTES;
  const bytes = needsEncoding ? new TextEncoder().encode(input).length : input.length;
  if (bytes > MAX_INPUT_BYTES) {
    throw new YoseError({ code: "limit", message: "The input is larger than the limit of 4 MB." });
  }
}
