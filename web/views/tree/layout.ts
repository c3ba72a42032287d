import { hierarchy, tree } from "d3-hierarchy";
import type { Branch } from "./branches";

const LEVEL_HEIGHT = 84;
const GAP = 14;
const MARGIN = 6;
const MIN_WIDTH = 44;
/** The widths of a character in a box's two lines, roughly. */
const CHARACTER_WIDTHS = [8.6, 6.2];
const PADDING = 16;
/** Room under a box for a line of small print. */
export const FOOTNOTE_HEIGHT = 16;

/** A branch's box. `x` is its middle and `y` its top. */
export interface Box {
  branch: Branch;
  caption: string[];
  parent?: Box;
  depth: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Layout {
  /** Level by level, from left to right. */
  boxes: Box[];
  width: number;
  height: number;
}

function measure(branch: Branch, caption: string[]): Box {
  const widths = caption.map((text, line) => text.length * Number(CHARACTER_WIDTHS[line]));
  const width = Math.max(MIN_WIDTH, Math.max(...widths) + PADDING);
  return { branch, caption, depth: 0, x: 0, y: 0, width, height: caption.length > 1 ? 42 : 30 };
}

/** `room` is the least width that a branch needs for the words around its box. */
export function layOut(
  root: Branch,
  captionOf: (branch: Branch) => string[],
  room: (branch: Branch) => number,
): Layout {
  const boxOf = (branch: Branch): Box => measure(branch, captionOf(branch));
  const span = (box: Box): number => Math.max(box.width, room(box.branch));
  const placed = tree<Box>()
    .nodeSize([1, LEVEL_HEIGHT])
    .separation((a, b) => (span(a.data) + span(b.data)) / 2 + GAP)(
      hierarchy(boxOf(root), ({ branch }) => branch.children.map(boxOf)),
    )
    .descendants();
  const left = Math.min(...placed.map(({ x, data }) => x - span(data) / 2)) - MARGIN;
  const boxes = placed.map(({ x, y, depth, parent, data }) =>
    Object.assign(data, { x: x - left, y: y + MARGIN, depth, parent: parent?.data }),
  );
  return {
    boxes,
    width: Math.max(...boxes.map((box) => box.x + span(box) / 2)) + MARGIN,
    height: Math.max(...boxes.map(({ y, height }) => y + height)) + FOOTNOTE_HEIGHT + MARGIN,
  };
}

/** Where an arrow key leads from a box. */
export function boxToward({ boxes }: Layout, from: Box, key: string): Box | undefined {
  const level = boxes.filter(({ depth }) => depth === from.depth);
  return {
    ArrowUp: from.parent ?? from,
    ArrowDown: boxes.find(({ parent }) => parent === from) ?? from,
    ArrowLeft: level[level.indexOf(from) - 1] ?? from,
    ArrowRight: level[level.indexOf(from) + 1] ?? from,
    Home: boxes[0],
  }[key];
}
