import type { JSX } from "preact";
import type { Report } from "../../../wasm/types/report";
import {
  describeAdvice,
  describeBestMove,
  describeDisagreement,
} from "../../../wasm/wording/advice";
import { CertaintyBadge } from "../../ui/badge";
import { useNumbers } from "../../ui/numbers";
import { Stone } from "../../ui/stone";
import "./answer.css";

/** The move to play, and what comes of it. */
export function Recommendation({ report }: { report: Report }): JSX.Element {
  const { style } = useNumbers();
  const { advice } = report;
  const move = describeBestMove(advice, style);
  const outcome = describeAdvice(advice, style).slice(move.length);
  const surprise = describeDisagreement(report, style);
  return (
    <div class="recommendation">
      <Stone player={advice.toPlay} />
      <div>
        <p role="status">
          <strong>{move}</strong> {outcome} <CertaintyBadge certainty={advice.certainty} />
        </p>
        {surprise && <p class="muted">{surprise}</p>}
      </div>
    </div>
  );
}
