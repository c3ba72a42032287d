import type { JSX } from "preact";
import type { Region, Report } from "../../../wasm/types/report";
import { regionName } from "../../../wasm/wording/advice";
import { formatPoints } from "../../../wasm/wording/numbers";
import { describeKomasters, typeName } from "../../../wasm/wording/values";
import { CertaintyBadge } from "../../ui/badge";
import { classes } from "../../ui/classes";
import { useNumbers } from "../../ui/numbers";
import { isAllEstimated, LongTable } from "./long-table";

export interface AnswerProps {
  report: Report;
  /** The selected region. */
  region?: number;
  onSelectRegion?(region: number): void;
}

function RegionRow(props: AnswerProps & { values: Region; index: number }): JSX.Element {
  const { report, region, onSelectRegion, values, index } = props;
  const { amount, score, style } = useNumbers();
  const name = regionName(report, index);
  const look = classes("region-name", values.points && "region-point");
  const deiri = values.type !== "settled" && values.deiri && formatPoints(values.deiri, style);
  const komasters = describeKomasters(values, style);
  return (
    <>
      <tr class={komasters.length > 0 ? "answer-continued" : undefined}>
        <th scope="row">
          {onSelectRegion ? (
            <button
              type="button"
              class={look}
              aria-label={`Region ${name}`}
              aria-pressed={index === region}
              onClick={() => onSelectRegion(index)}
            >
              {name}
            </button>
          ) : (
            <span class={look}>{name}</span>
          )}
        </th>
        <td class="answer-score">{score(values.count)}</td>
        <td>
          <b>{amount(values.moveValue)}</b>
        </td>
        <td>
          {typeName(values.type)} {deiri && <span class="answer-aside">({deiri})</span>}{" "}
          {values.certainty === "estimated" && !isAllEstimated(report.regions) && (
            <CertaintyBadge certainty="estimated" />
          )}
        </td>
      </tr>
      {komasters.length > 0 && (
        <tr>
          <td />
          <td colSpan={3} class="answer-aside">
            {komasters.join(" ")}
          </td>
        </tr>
      )}
    </>
  );
}

/** Each region's count, move value and type. */
export function RegionTable(props: AnswerProps): JSX.Element {
  const { score } = useNumbers();
  const { regions, count } = props.report;
  return (
    <LongTable
      caption="Regions"
      aside={regions.length > 1 && `Total count: ${score(count)}`}
      head={["Region", "Count", "A move gains", "Type (deiri value)"].map((title) => (
        <th key={title} scope="col">
          {title}
        </th>
      ))}
      items={regions}
      row={(values, index) => <RegionRow key={values.id} {...props} {...{ values, index }} />}
    />
  );
}
