import type { JSX } from "preact";
import { contains, pointName } from "../../../wasm/formats/frame";
import type { Frame, Vertex } from "../../../wasm/types/position";
import { classes } from "../../ui/classes";
import type { Spots } from "./picture";
import "./point-cell.css";

interface PointCellProps {
  frame: Frame;
  spots: Spots;
  vertex: Vertex;
  /** What makes it a part of an interactive grid. */
  attributes?: JSX.HTMLAttributes<HTMLDivElement>;
}

const SIDES = { top: [0, -1], right: [1, 0], bottom: [0, 1], left: [-1, 0] } as const;

/** What Yose adds to a point: its region's tint and outline, its owner and its value. */
export function PointCell({ frame, spots, vertex, attributes }: PointCellProps): JSX.Element {
  const point = pointName(frame, vertex);
  const { area, owner, value, stone, dead, label } = spots.get(point) ?? {};
  const outline = Object.entries(area === undefined ? {} : SIDES).flatMap(([side, [dx, dy]]) => {
    const next: Vertex = [vertex[0] + dx, vertex[1] + dy];
    return contains(frame, next) && spots.get(pointName(frame, next))?.area === area ? [] : side;
  });
  const tint = area === "zone" ? "board-zone" : area !== undefined && "board-region";
  return (
    <div
      {...attributes}
      class={classes("board-point", tint, !stone && "board-empty")}
      data-point={point}
      data-outline={outline.join(" ") || undefined}
    >
      {owner && !value && !label && (!stone || dead) && <i class={`board-owner board-${owner}`} />}
      {value && (
        <b
          class={classes("board-value", value.best && "board-best")}
          data-player={value.player}
          style={{ "--length": value.text.length }}
        >
          {value.text}
        </b>
      )}
    </div>
  );
}
