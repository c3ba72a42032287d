import { hierarchy, tree } from "d3-hierarchy";
import type { Branch } from "./branches";
import { noteOf } from "./labels";

const GAP = 14;
const MARGIN = 6;
const MIN_WIDTH = 44;
/** The width of a character, roughly, in a box's first line and in small print. */
const BOLD_WIDTH = 10;
const SMALL_WIDTH = 6.2;
/** A box's height, by its number of lines. */
const HEIGHTS = [10, 30, 42];
export const STONE_RADIUS = 9;
const PADDING = 16;
/** Room above the root for the region's name. */
export const NAME_HEIGHT = 24;
/** Room under a box for a line of small print. */
export const FOOTNOTE_HEIGHT = 16;

/** How far apart the levels are, and the room above the root. A bare tree's forks have no words. */
export const SPACINGS = { full: { level: 88, top: NAME_HEIGHT }, bare: { level: 66, top: MARGIN } };

/** A branch's box. `x` is its middle and `y` its top. */
export interface Box {
  branch: Branch;
  caption: string[];
  footnote: string;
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

function measure(branch: Branch, caption: string[], footnote: string): Box {
  const words = Math.max(textWidth(caption[0], BOLD_WIDTH), textWidth(caption[1], SMALL_WIDTH));
  const height = HEIGHTS[caption.length] ?? 0;
  const width = caption.length > 0 ? Math.max(MIN_WIDTH, words + PADDING) : height;
  return { branch, caption, footnote, depth: 0, x: 0, y: 0, width, height };
}

function textWidth(text: string | undefined, characterWidth: number): number {
  return (text?.length ?? 0) * characterWidth;
}

/** The width of a box together with the words around it. */
function span({ width, footnote, branch }: Box): number {
  const stone = 2 * (STONE_RADIUS + textWidth(noteOf(branch), SMALL_WIDTH));
  return Math.max(width, textWidth(footnote, SMALL_WIDTH), stone);
}

export function layOut(
  root: Branch,
  captionOf: (branch: Branch) => string[],
  footnoteOf: (branch: Branch) => string,
  { level, top } = SPACINGS.full,
): Layout {
  const boxOf = (branch: Branch): Box => measure(branch, captionOf(branch), footnoteOf(branch));
  const placed = tree<Box>()
    .nodeSize([1, level])
    .separation((a, b) => (span(a.data) + span(b.data)) / 2 + GAP)(
      hierarchy(boxOf(root), ({ branch }) => branch.children.map(boxOf)),
    )
    .descendants();
  const left = Math.min(...placed.map(({ x, data }) => x - span(data) / 2)) - MARGIN;
  const boxes = placed.map(({ x, y, depth, parent, data }) =>
    Object.assign(data, { x: x - left, y: y + top, depth, parent: parent?.data }),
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
