import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { AnalyzeOptions, Report } from "../../wasm/types/report";
import { engine } from "../app/engine";
import { CalculationStatus } from "../ui/calculation-status";
import { Disclosure } from "../ui/disclosure";
import { NoticeList } from "../ui/notice";
import { useNumbers } from "../ui/numbers";
import { useCalculation } from "../ui/use-calculation";
import { AnswerView } from "../views/answer/answer-view";
import { RegionExplorer } from "../views/answer/region-explorer";
import { RegionTable } from "../views/answer/region-table";
import { PositionView } from "../views/board/position-view";
import { pictureOfReport } from "../views/board/report-picture";
import { ExplanationView } from "../views/explanation/explanation-view";
import { PositionFigure } from "../views/problem/position-figure";
import { type Emit, Failed, Waiting } from "./states";

const MOST_TREES_DRAWN = 6;

interface SolutionProps {
  input: string;
  options: AnalyzeOptions;
  isWorked: boolean;
  emit: Emit;
}

function Figure({ input, options, report }: SolutionProps & { report: Report }): JSX.Element {
  const { style } = useNumbers();
  if (report.position) {
    const { game, path, move } = options;
    const picture = pictureOfReport(report, style);
    return <PositionView {...{ engine, input, game, path, move }} {...picture} />;
  }
  if (report.regions.length > MOST_TREES_DRAWN) return <pre class="embed-text">{input}</pre>;
  return <PositionFigure position={{ input }} report={report} />;
}

/** The modes `answer` and `worked`. */
export function Solution(props: SolutionProps): JSX.Element {
  const { input, options, isWorked, emit } = props;
  const [region, setRegion] = useState(0);
  const calculation = useCalculation<Report>(
    (controls) => engine.analyze(input, { ...options, ...controls, graph: true }),
    [input],
    { time: options.time },
  );
  const { answer: report, failure, busy } = calculation;
  useEffect(() => {
    if (report && !busy) emit("result", report);
  }, [busy]);
  if (failure) return <Failed failure={failure} text={input} emit={emit} />;
  if (!report) return <Waiting text={input} />;
  return (
    <>
      <Figure {...props} report={report} />
      {isWorked && report.regions.length === 1 ? (
        <>
          <RegionTable report={report} />
          <NoticeList notices={[...report.warnings, ...report.assumptions]} />
        </>
      ) : (
        <AnswerView report={report} region={region} onSelectRegion={setRegion} />
      )}
      <CalculationStatus calculation={calculation} finished={report.work.finished} />
      {isWorked && !busy && <ExplanationView {...{ engine, input, options, region, report }} />}
      <Disclosure title="Tree and thermograph">
        <RegionExplorer report={report} region={region} />
      </Disclosure>
    </>
  );
}
