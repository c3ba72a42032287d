import type { JSX } from "preact";
import { classes } from "../../ui/classes";
import { type Box, FOOTNOTE_HEIGHT } from "./layout";

const STONE_RADIUS = 9;
/** How far down its edge a stone sits: low enough that siblings' stones keep apart. */
const STONE_HEIGHT = 17;

interface EdgeProps {
  box: Box;
  /** Its number in the best line; 0 on the way to a part that is played in. */
  number?: number;
  faint: boolean;
}

/** The line down to a box. A move has a stone of the mover's colour on it. */
export function Edge({ box, number, faint }: EdgeProps): JSX.Element | null {
  const { parent, branch } = box;
  if (!parent || !branch.step) return null;
  const { side } = branch.step;
  const [x, y] = [box.x, box.y - STONE_HEIGHT];
  const top = parent.y + parent.height;
  const look = ["tree-edge", `tree-edge-${side}`, faint && "tree-edge-faint"];
  const note = [branch.move?.point, branch.move?.ko && "ko"].filter(Boolean).join(" ");
  const leftward = x < parent.x;
  return (
    <g class={classes(...look, number !== undefined && "tree-edge-best")}>
      <path d={`M${parent.x} ${top}L${x} ${y}V${box.y}`} />
      <circle cx={x} cy={y} r={STONE_RADIUS} />
      <text x={x} y={y + 4}>
        {side === "part" ? "+" : number}
      </text>
      {note && (
        <text
          class="tree-note"
          x={x + (leftward ? -1 : 1) * (STONE_RADIUS + 3)}
          y={y + 4}
          text-anchor={leftward ? "end" : "start"}
        >
          {note}
        </text>
      )}
    </g>
  );
}

interface NodeProps {
  box: Box;
  label: string;
  footnote: string;
  selected: boolean;
  /** The one node of its tree that the Tab key stops at. */
  tabStop: boolean;
  onActivate(): void;
  onKeyDown(event: KeyboardEvent): void;
}

export function Node({ box, label, footnote, selected, tabStop, ...on }: NodeProps): JSX.Element {
  const { x, y, width, height, caption, branch } = box;
  const { children, hidden, position, repeats } = branch;
  const look = ["tree-node", `tree-node-${position.kind}`, repeats && "tree-node-repeat"];
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
    <g
      class={classes(...look)}
      transform={`translate(${x} ${y})`}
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
        x={-width / 2 - 6}
        y={-26}
        width={width + 12}
        height={80}
      />
      <rect class="tree-box" x={-width / 2} width={width} height={height} rx={7} />
      <rect class="tree-ring no-print" x={-width / 2} width={width} height={height} rx={7} />
      <text y={caption.length > 1 ? 18 : 20}>{caption[0]}</text>
      <text class="tree-note" y={33}>
        {caption[1]}
      </text>
      <text class="tree-note tree-footnote" y={height + FOOTNOTE_HEIGHT - 3}>
        {footnote}
      </text>
    </g>
  );
}
