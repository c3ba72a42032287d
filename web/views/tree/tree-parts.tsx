import type { JSX, SVGAttributes } from "preact";
import { classes } from "../../ui/classes";
import { noteOf } from "./labels";
import { type Box, FOOTNOTE_HEIGHT, type Layout, STONE_RADIUS } from "./layout";

/** How far above its box a stone sits: low enough on the edge that siblings' stones keep apart. */
const STONE_HEIGHT = 17;
/** A tree shrinks this far to fit before it starts to scroll. */
const MIN_SCALE = 0.8;

export function canvasOf({ width, height }: Layout): SVGAttributes<SVGSVGElement> {
  const style = { width, "--least-width": `${width * MIN_SCALE}px` };
  return { class: "tree", viewBox: `0 0 ${width} ${height}`, style };
}

interface EdgeProps {
  box: Box;
  /** Its number in the best line; 0 on the way to a part that is played in. */
  number?: number;
  faint?: boolean;
}

/** The line down to a box. A move has a stone of the mover's colour on it. */
export function Edge({ box, number, faint }: EdgeProps): JSX.Element | null {
  const { parent, branch } = box;
  if (!parent || !branch.step) return null;
  const { side } = branch.step;
  const [x, y] = [box.x, box.y - STONE_HEIGHT];
  const look = ["tree-edge", `tree-edge-${side}`, faint && "tree-edge-faint"];
  const leftward = x < parent.x;
  return (
    <g class={classes(...look, number !== undefined && "tree-edge-best")}>
      <path d={`M${parent.x} ${parent.y + parent.height}L${x} ${y}V${box.y}`} />
      <circle cx={x} cy={y} r={STONE_RADIUS} />
      <text x={x} y={y + 4}>
        {side === "part" ? "+" : number}
      </text>
      <text
        class="tree-note"
        x={x + (leftward ? -1 : 1) * (STONE_RADIUS + 3)}
        y={y + 4}
        style={{ textAnchor: leftward ? "end" : "start" }}
      >
        {noteOf(branch)}
      </text>
    </g>
  );
}

/** A box and its words. */
export function Face({ box }: { box: Box }): JSX.Element {
  const { x, y, width, height, caption, footnote, branch } = box;
  const look = [`tree-face-${branch.position.kind}`, branch.repeats && "tree-face-repeat"];
  return (
    <g class={classes(...look)} transform={`translate(${x} ${y})`}>
      <rect class="tree-box" x={-width / 2} width={width} height={height} rx={caption[0] ? 7 : 2} />
      <text y={caption.length > 1 ? 18 : 20}>{caption[0]}</text>
      <text class="tree-note" y={34}>
        {caption[1]}
      </text>
      <text class="tree-note tree-footnote" y={height + FOOTNOTE_HEIGHT - 3}>
        {footnote}
      </text>
    </g>
  );
}

interface NodeProps {
  box: Box;
  label: string;
  selected: boolean;
  /** The one node of its tree that the Tab key stops at. */
  tabStop: boolean;
  onActivate(): void;
  onKeyDown(event: KeyboardEvent): void;
}

/** A box that can be chosen, along with its stone and footnote. */
export function Node({ box, label, selected, tabStop, ...on }: NodeProps): JSX.Element {
  const { y, width, height, branch } = box;
  const x = box.x - width / 2;
  const above = box.parent ? STONE_HEIGHT + STONE_RADIUS : 0;
  const { children, hidden } = branch;
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
    <g
      class="tree-node"
      role="button"
      tabindex={tabStop ? 0 : -1}
      aria-label={label}
      aria-current={selected}
      aria-expanded={children.length + hidden > 0 ? hidden === 0 : undefined}
      data-key={branch.key}
      onClick={on.onActivate}
      onKeyDown={on.onKeyDown}
    >
      <rect
        class="tree-target no-print"
        x={x - 6}
        y={y - above}
        width={width + 12}
        height={above + height + FOOTNOTE_HEIGHT}
      />
      <Face box={box} />
      <rect class="tree-ring no-print" x={x} y={y} width={width} height={height} rx={7} />
    </g>
  );
}
