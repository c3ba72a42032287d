import type { JSX } from "preact";
import type { Report } from "../../../wasm/types/report";
import {
  describeBestMove,
  describeDisagreement,
  describeOutcome,
} from "../../../wasm/wording/advice";
import { describeRegion } from "../../../wasm/wording/values";
import { CertaintyBadge } from "../../ui/badge";
import { useNumbers } from "../../ui/numbers";
import { Stone } from "../../ui/stone";
import "./answer.css";

interface RecommendationProps {
  report: Report;
  /** The position is only a part of a board. */
  isLocal?: boolean;
}

/** The move to play, and what comes of it. */
export function Recommendation({ report, isLocal }: RecommendationProps): JSX.Element {
  const { style } = useNumbers();
  const { advice } = report;
  const move = describeBestMove(advice, style);
  const outcome = describeOutcome(advice, style, isLocal);
  const [only, another] = report.regions;
  const isAlone = only?.type && only.type !== "settled" && !another;
  const surprise = describeDisagreement(report, style);
  return (
    <div class="recommendation">
      <Stone player={advice.toPlay} />
      <div>
        <p role="status">
          <strong>{move}</strong> {outcome} <CertaintyBadge certainty={advice.certainty} />
        </p>
        {isAlone && <p>{describeRegion(only, style)}</p>}
        {surprise && <p class="muted">{surprise}</p>}
      </div>
    </div>
  );
}
