import type { JSX } from "preact";
import { NoticeList } from "../../ui/notice";
import { MoveTable } from "./move-table";
import { Recommendation } from "./recommendation";
import { type AnswerProps, RegionTable } from "./region-table";

/** A report at a glance: the move to play, the regions, the other moves and what it all rests on. */
export function AnswerView(props: AnswerProps): JSX.Element {
  const { report } = props;
  return (
    <div class="stack">
      <Recommendation report={report} />
      <NoticeList tone="warning" notices={report.warnings} />
      {report.regions.length > 0 && <RegionTable {...props} />}
      <MoveTable report={report} />
      <NoticeList notices={report.assumptions} />
    </div>
  );
}
