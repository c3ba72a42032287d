import type { JSX } from "preact";
import type { Report } from "../../../wasm/types/report";
import { CalculationStatus } from "../../ui/calculation-status";
import { Card } from "../../ui/card";
import { Notice } from "../../ui/notice";
import type { Calculation } from "../../ui/use-calculation";
import { AnswerView } from "../../views/answer/answer-view";

interface AnswerCardProps {
  calculation: Calculation<{ report: Report }>;
  region: number;
  onSelectRegion(region: number): void;
}

export function AnswerCard({ calculation, ...selection }: AnswerCardProps): JSX.Element {
  const { answer, stale, failure, busy } = calculation;
  return (
    <Card class="answer-card" busy={busy}>
      <h2 class="visually-hidden">Answer</h2>
      {answer && <AnswerView report={answer.report} {...selection} />}
      {!answer && !busy && (
        <p class="muted">The answer will appear here. Type a position, or choose an example.</p>
      )}
      <CalculationStatus calculation={calculation} finished={answer?.report.work.finished} />
      {answer && stale && failure && (
        <Notice tone="warning">This is the last answer from before the mistake.</Notice>
      )}
    </Card>
  );
}
