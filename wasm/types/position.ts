import type { Exact, Notice, Player } from "./common";

/** `[x, y]`, from 0 at the top left of what is drawn. */
export type Vertex = [x: number, y: number];

/** The part of a board that is drawn. A record draws all of it. */
export interface Frame {
  width: number;
  height: number;
  /** Which sides are edges of the board. */
  edges: Record<"top" | "right" | "bottom" | "left", boolean>;
  /** The bottom left point's column and row, from 0: `[0, 0]` if it is A1. */
  origin: [column: number, row: number];
}

/** A move (a pass has no vertex), or a change to a point that captures nothing. */
export type Step =
  | { kind: "move"; player: Player; vertex: Vertex | null }
  | { kind: "setup"; player: Player | null; vertex: Vertex };

/** One position, as the steps that lead to it from an empty board. Readers make it; the core plays it. */
export interface BoardScript {
  frame: Frame;
  steps: Step[];
  toPlay: Player;
  komi: Exact;
  handicap: number;
  rules: "territory" | "area";
  /** What was repaired in the input. */
  warnings: Notice[];
}
