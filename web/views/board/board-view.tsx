import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { pointName } from "../../../wasm/formats/frame";
import type { Player, Point } from "../../../wasm/types/common";
import type { Vertex } from "../../../wasm/types/position";
import { classes } from "../../ui/classes";
import { captionOf, describePicture, type Picture, type Spots, spotsOf } from "./picture";
import { PointCell } from "./point-cell";
import { PointGrid } from "./point-grid";
import { StonesLayer } from "./stones-layer";
import { useSize } from "./use-size";
import { cropTo, rowsOf, type ViewPort } from "./view-port";
import { useZoom, ZoomBar, type ZoomPolicy } from "./zoom";
import "./board-view.css";

export interface BoardViewProps extends Picture {
  /** Its name for screen readers. */
  label?: string;
  /** Shows only these points and a margin. */
  crop?: readonly Point[];
  /** The size of a diagram in a book. */
  small?: boolean;
  /** Makes the board interactive. */
  onPoint?(point: Point): void;
  onSweep?(from: Point, to: Point, done: boolean): void;
  /** The stone that follows the mouse. */
  ghost?: Player;
  zoom?: ZoomPolicy;
}

const SMALLEST_TOUCH_SPACING = 28;

/** A Go board. It knows no rules: it draws what it is given, and reports what is tapped. */
export function BoardView(props: BoardViewProps): JSX.Element {
  const { frame, label = "Go board", onPoint, onSweep } = props;
  const wood = useRef<HTMLDivElement>(null);
  const size = useSize(wood);
  const spacingOf = ({ width, height }: ViewPort): number =>
    Math.floor(Math.min(size.width / (width + 1), size.height / (height + 1)));

  const whole = cropTo(frame, props.crop);
  const dense = onPoint !== undefined && spacingOf(whole) < SMALLEST_TOUCH_SPACING;
  const zoom = useZoom(whole, dense, props.zoom);
  const { view } = zoom;
  const spacing = spacingOf(view);
  const layers = { frame, spots: spotsOf(props), view };
  const caption = captionOf(props);

  const choose = (vertex: Vertex, byTouch: boolean): void => {
    if (!zoom.takesTap(vertex, byTouch)) onPoint?.(pointName(frame, vertex));
  };
  const sweep = (from: Vertex, to: Vertex, done: boolean) =>
    onSweep?.(pointName(frame, from), pointName(frame, to), done);
  return (
    <div
      class={classes("board", props.small && "board-small")}
      style={{ "--columns": whole.width + 1, "--rows": whole.height + 1 }}
    >
      <div ref={wood} class="board-wood" data-ghost={props.ghost}>
        {spacing > 0 && (
          <div class="board-layers" style={{ fontSize: spacing }}>
            {onPoint ? (
              <PointGrid {...layers} label={label} onChoose={choose} onSweep={sweep} />
            ) : (
              <StillPoints picture={props} label={label} {...layers} />
            )}
            {/* Last, so that the lines are drawn over the tints. */}
            <StonesLayer {...layers} spacing={spacing} />
          </div>
        )}
      </div>
      {caption && <p class="muted">{caption}</p>}
      {dense && <ZoomBar zoom={zoom} />}
    </div>
  );
}

interface StillPointsProps {
  picture: Picture;
  label: string;
  spots: Spots;
  view: ViewPort;
}

function StillPoints({ picture, label, spots, view }: StillPointsProps): JSX.Element {
  const { frame } = picture;
  const rows = rowsOf(view);
  const shown = new Set(rows.flat().map((vertex) => pointName(frame, vertex)));
  return (
    <div
      class="board-points"
      role="img"
      aria-label={`${label}. ${describePicture(picture, spots, shown)}`}
    >
      {rows.map((row) => (
        <div key={row[0]?.[1]}>
          {row.map((vertex) => (
            <PointCell key={vertex[0]} {...{ frame, spots, vertex }} />
          ))}
        </div>
      ))}
    </div>
  );
}
