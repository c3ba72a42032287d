import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { pointName } from "../../../wasm/formats/frame";
import type { Frame, Vertex } from "../../../wasm/types/position";
import { describeSpot, type Spots } from "./picture";
import { PointCell } from "./point-cell";
import { clamp, rowsOf, type ViewPort } from "./view-port";

interface PointGridProps {
  label: string;
  frame: Frame;
  spots: Spots;
  view: ViewPort;
  onChoose(vertex: Vertex, byTouch: boolean): void;
  /** The mouse is being dragged from one point to another, or is `done`. */
  onSweep?(from: Vertex, to: Vertex, done: boolean): void;
}

function moved([x, y]: Vertex, key: string): Vertex | undefined {
  const targets: Record<string, Vertex> = {
    ArrowLeft: [x - 1, y],
    ArrowRight: [x + 1, y],
    ArrowUp: [x, y - 1],
    ArrowDown: [x, y + 1],
    Home: [-Infinity, y],
    End: [Infinity, y],
    PageUp: [x, -Infinity],
    PageDown: [x, Infinity],
  };
  return targets[key];
}

/** The points as an ARIA grid: one tab stop, arrow keys to move, Enter or Space to choose. */
export function PointGrid(props: PointGridProps): JSX.Element {
  const { label, frame, spots, view, onChoose, onSweep } = props;
  const grid = useRef<HTMLDivElement>(null);
  const press = useRef<{ vertex: Vertex; byTouch: boolean; sweptTo?: Vertex }>();
  const [cursor, setCursor] = useState<Vertex>([0, 0]);
  const inView = ([x, y]: Vertex): Vertex => [
    clamp(x, view.left, view.left + view.width - 1),
    clamp(y, view.top, view.top + view.height - 1),
  ];
  const tabStop = pointName(frame, inView(cursor));

  const onKey = (event: KeyboardEvent, vertex: Vertex): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const target = moved(vertex, event.key);
    if (target) {
      const point = pointName(frame, inView(target));
      grid.current?.querySelector<HTMLElement>(`[data-point="${point}"]`)?.focus();
    } else if (event.key === "Enter" || event.key === " ") onChoose(vertex, false);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  const endSweep = (): void => {
    if (!press.current?.sweptTo) return;
    onSweep?.(press.current.vertex, press.current.sweptTo, true);
    press.current = undefined;
  };
  const attributesOf = (vertex: Vertex): JSX.HTMLAttributes<HTMLDivElement> => {
    const point = pointName(frame, vertex);
    return {
      role: "gridcell",
      tabIndex: point === tabStop ? 0 : -1,
      "aria-label": describeSpot(point, spots.get(point)),
      onFocus: () => setCursor(vertex),
      onKeyDown: (event) => onKey(event, vertex),
      onPointerDown: ({ pointerType, width }) => {
        // A screen reader's tap has no width, and has already found its point.
        press.current = { vertex, byTouch: pointerType === "touch" && width > 0 };
      },
      onPointerEnter: ({ buttons }) => {
        if (buttons !== 1 || press.current?.byTouch !== false) return;
        press.current.sweptTo = vertex;
        onSweep?.(press.current.vertex, vertex, false);
      },
      onClick: () => onChoose(vertex, press.current?.byTouch ?? false),
    };
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a table cannot be laid exactly over the lines.
    <div
      ref={grid}
      class="board-points"
      role="grid"
      aria-label={label}
      onPointerUp={endSweep}
      onPointerLeave={endSweep}
    >
      {rowsOf(view).map((row) => (
        // biome-ignore lint/a11y: as above; the cells take the focus.
        <div key={row[0]?.[1]} role="row">
          {row.map((vertex) => (
            <PointCell
              key={vertex[0]}
              {...{ frame, spots, vertex }}
              attributes={attributesOf(vertex)}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
