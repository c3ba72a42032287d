import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { GraphNode } from "../../../wasm/types/report";
import { useNumbers } from "../../ui/numbers";
import { followLine, type NumberedMove } from "./best-line";
import { BRANCHES_AT_A_TIME, type Branch, unfold } from "./branches";
import { captionOf, spokenLabel } from "./labels";
import { type Box, boxToward, layOut } from "./layout";
import { Edge, Node } from "./tree-parts";
import { usePanning } from "./use-panning";
import "./tree-view.css";

/** A tree shrinks this far to fit before it starts to scroll. */
const MIN_SCALE = 0.8;
const NOTE_CHARACTER_WIDTH = 6.5;

interface TreeViewProps {
  graph: readonly GraphNode[];
  root: number;
  label: string;
  /** Best play in this tree, to be numbered on its stones. */
  line?: readonly NumberedMove[];
  /** The key of the selected branch. */
  selected?: string;
  onSelect?(branch: Branch): void;
  /** A word on why an option does not matter, which also greys its move out. */
  remarkOn?(branch: Branch): string | undefined;
}

/** A game tree. Choosing a node selects it and opens it; choosing it again folds it. */
export function TreeView(props: TreeViewProps): JSX.Element | null {
  const { graph, root, selected, onSelect, remarkOn } = props;
  const numbers = useNumbers();
  const [shown, setShown] = useState<ReadonlyMap<string, number>>(new Map());
  const frame = useRef<HTMLDivElement>(null);
  const line = followLine(graph, root, props.line ?? []);
  const footnoteOf = (branch: Branch): string => {
    const { added } = branch.position;
    const extra = added && added !== "0" ? `with ${numbers.tag(added)}` : "";
    return remarkOn?.(branch) ?? (branch.hidden > 0 ? `${branch.hidden} more…` : extra);
  };
  const [top] = unfold(graph, root, { shown, line, reveal: selected ?? "" });
  const layout =
    top &&
    layOut(
      top,
      (branch) => captionOf(branch, numbers),
      (branch) => Math.max(footnoteOf(branch).length * NOTE_CHARACTER_WIDTH, roomFor(branch)),
    );
  usePanning(frame, selected, layout?.width);
  if (!layout) return null;

  const activate = ({ branch }: Box): void => {
    const { key, hidden, children } = branch;
    const limit = hidden > 0 ? children.length + BRANCHES_AT_A_TIME : 0;
    if (hidden > 0 || key === selected) setShown(new Map(shown).set(key, limit));
    onSelect?.(branch);
  };
  const press = (event: KeyboardEvent, box: Box): void => {
    const next = boxToward(layout, box, event.key);
    if (next) {
      frame.current?.querySelector<SVGElement>(`[data-key="${next.branch.key}"]`)?.focus();
      onSelect?.(next.branch);
    } else if (event.key === "Enter" || event.key === " ") activate(box);
    else return;
    event.preventDefault();
  };
  const labelOf = ({ branch, depth }: Box): string => {
    const number = line.get(branch.key);
    const best = number ? `move ${number} of best play` : "";
    return [spokenLabel(branch, depth, numbers), best, footnoteOf(branch)]
      .filter(Boolean)
      .join(", ");
  };
  const { boxes, width, height } = layout;
  return (
    <div ref={frame} class="tree-frame">
      {/* biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset element */}
      <svg
        class="tree"
        viewBox={`0 0 ${width} ${height}`}
        style={{ width, minWidth: width * MIN_SCALE }}
        role="group"
        aria-label={`${props.label}. The arrow keys move about it.`}
      >
        {boxes.map((box) => (
          <Edge
            key={box.branch.key}
            box={box}
            number={line.get(box.branch.key)}
            faint={Boolean(remarkOn?.(box.branch))}
          />
        ))}
        {boxes.map((box) => (
          <Node
            key={`node ${box.branch.key}`}
            box={box}
            label={labelOf(box)}
            footnote={footnoteOf(box.branch)}
            selected={box.branch.key === selected}
            tabStop={box.branch.key === (selected ?? "")}
            onActivate={() => activate(box)}
            onKeyDown={(event) => press(event, box)}
          />
        ))}
      </svg>
    </div>
  );
}

/** A point or "ko" is written beside the stone. */
function roomFor({ move }: Branch): number {
  const characters = (move?.point?.length ?? 0) + (move?.ko ? 3 : 0);
  return 2 * (12 + characters * NOTE_CHARACTER_WIDTH);
}
