import type { Exact, Player, Point } from "./common";

export interface BoardOptions {
  /** The position after this many moves of the main line. Default: the last. */
  move?: number;
  /** Default: the file's rules, else `territory`. */
  rules?: "territory" | "area";
  /** Play is confined to these points, which are reported as the only region. */
  zone?: Point[];
  /** Stones whose chains the user knows to be alive, or dead. */
  alive?: Point[];
  dead?: Point[];
  /** Points that the user gives to a side, so overruling a border. */
  territory?: Partial<Record<Player, Point[]>>;
}

export interface BoardRegionFields {
  points?: Point[];
}

export interface Position {
  width: number;
  height: number;
  black: Point[];
  white: Point[];
  toPlay: Player;
  /** What White receives. */
  komi: Exact;
}

/** How the board outside the regions was counted. */
export interface Survey {
  /** `open`: still the opening or middle game, so nothing was counted. */
  stage: "open" | "endgame" | "finished";
  rules: "territory" | "area";
  /** Settled points, those under dead stones included. */
  territory: Record<Player, Point[]>;
  dead: Point[];
  seki: Point[];
  /** Stones that each player has captured. */
  prisoners: Record<Player, number>;
}

export interface BoardReportFields {
  position?: Position;
  survey?: Survey;
}
