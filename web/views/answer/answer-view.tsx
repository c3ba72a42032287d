import type { ComponentChildren, JSX } from "preact";
import { NoticeList } from "../../ui/notice";
import { MoveTable } from "./move-table";
import { Recommendation } from "./recommendation";
import { type AnswerProps, RegionTable } from "./region-table";

/** A report at a glance: the move to play, the regions, the other moves and what it all rests on. Children go under the move. */
export function AnswerView(props: AnswerProps & { children?: ComponentChildren }): JSX.Element {
  const { report, children } = props;
  return (
    <div class="stack">
      <Recommendation report={report} />
      {children}
      <NoticeList tone="warning" notices={report.warnings} />
      {report.regions.length > 0 && <RegionTable {...props} />}
      <MoveTable {...props} />
      <NoticeList notices={report.assumptions} />
    </div>
  );
}
