import type { Certainty, Exact, Player, Point } from "./common";

export interface OrderOptions {
  /** The largest move value of an environment that the input does not show. */
  temperature?: number | string;
}

export interface Move {
  kind: "play" | "elsewhere" | "pass";
  /** An index in `regions`; null unless `kind` is `play`. */
  region: number | null;
  /** Trees: an index in the mover's options. */
  option?: number;
  /** Boards. */
  point?: Point;
  /** The final score with best play after this move. */
  score: Exact | null;
  /** What the mover gives up against the best move. Never negative. */
  loss: Exact | null;
  certainty: Certainty;
  /** Proved limits of an estimated score: lowest, highest. */
  bounds?: [Exact, Exact];
}

/** One move of a line of play. `from` and `to` index `graph`, where the report has one. */
export interface LineMove {
  player: Player;
  kind: Move["kind"];
  region: number | null;
  option?: number;
  point?: Point;
  from?: number;
  to?: number;
}

export interface Advice {
  toPlay: Player;
  /** The final score with best play. */
  score: Exact | null;
  certainty: Certainty;
  bounds?: [Exact, Exact];
  /** Best first. */
  moves: Move[];
  /** Best play by both sides, as far as it is known. */
  line: LineMove[];
}

/** Region indexes, with ties in index order. */
export type Rankings = Record<"hottest" | "swing" | "must" | "avoid" | "deviation", number[]>;

export interface OrderReportFields {
  advice: Advice;
  rankings: Rankings;
}
