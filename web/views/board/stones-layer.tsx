import { Goban, type Marker } from "@sabaki/shudan";
import type { JSX } from "preact";
import { columnName, contains, layoutOf, pointName, rowName } from "../../../wasm/formats/frame";
import type { Frame, Vertex } from "../../../wasm/types/position";
import type { Spot, Spots } from "./picture";
import { cropTo, rowsOf, type ViewPort } from "./view-port";
import "./stones-layer.css";

interface StonesLayerProps {
  frame: Frame;
  spots: Spots;
  view: ViewPort;
  /** Pixels from one line to the next. */
  spacing: number;
}

/** Coordinates stand on the left and below only, which leaves a phone more room for the points. */
const MARGINS = { gridTemplateColumns: ".8em 1fr .2em", gridTemplateRows: ".2em 1fr .8em" };

function markerOf({ label, shape, last, value }: Spot): Marker | null {
  if (value) return null;
  if (label) return { type: "label", label };
  return shape || last ? { type: shape ?? "point" } : null;
}

/** The lines, stones and marks. Shudan knows only whole boards, so a frame is laid on one. */
export function StonesLayer({ frame, spots, view, spacing }: StonesLayerProps): JSX.Element {
  const { board, topLeft } = layoutOf(frame);
  const [left, top] = topLeft;
  const points = rowsOf(cropTo(board));
  const spotAt = ([x, y]: Vertex): Spot => {
    const vertex: Vertex = [x - left, y - top];
    return (contains(frame, vertex) && spots.get(pointName(frame, vertex))) || {};
  };
  const signOf = ({ stone }: Spot) => (stone === "black" ? 1 : stone ? -1 : 0);
  const { edges } = frame;
  const hasCorner = (edges.top || edges.bottom) && (edges.left || edges.right);
  return (
    <Goban
      class={hasCorner ? undefined : "board-without-stars"}
      innerProps={{ "aria-hidden": true }}
      style={MARGINS}
      vertexSize={spacing}
      rangeX={[left + view.left, left + view.left + view.width - 1]}
      rangeY={[top + view.top, top + view.top + view.height - 1]}
      showCoordinates
      coordX={(x) => columnName(frame, x - left)}
      coordY={(y) => rowName(frame, y - top)}
      signMap={points.map((row) => row.map(spotAt).map(signOf))}
      markerMap={points.map((row) => row.map(spotAt).map(markerOf))}
      dimmedVertices={points.flat().filter((vertex) => spotAt(vertex).dead)}
    />
  );
}
