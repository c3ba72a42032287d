import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Engine } from "../../../wasm/methods";
import type { Input } from "../../../wasm/types/common";
import type { AnalyzeOptions, Report } from "../../../wasm/types/report";
import { workedAnswer } from "../../../wasm/wording/explanation";
import { SENTE_TESTS, type SenteTest, type Telling } from "../../../wasm/wording/explanation-voice";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { useNumbers } from "../../ui/numbers";
import { Progress } from "../../ui/progress";
import { Segmented } from "../../ui/segmented";
import { Select } from "../../ui/select";
import { useCalculation } from "../../ui/use-calculation";
import { useScript } from "../board/position-view";
import { SectionView } from "./section-view";
import { Unfolding } from "./unfolding";
import "./explanation.css";

type Choices = Required<Omit<Telling, "style">>;

const FORMS = [
  { value: "short", label: "Short" },
  { value: "full", label: "Full" },
] as const;
const SIDES = [
  { value: "black", label: "Black" },
  { value: "white", label: "White" },
] as const;
const TESTS = Object.entries(SENTE_TESTS).map(([test, label]) => ({
  value: test as SenteTest,
  label,
}));

interface ControlsProps {
  choices: Choices;
  onChange(choices: Choices): void;
}

function Controls({ choices, onChange }: ControlsProps): JSX.Element {
  const change = (part: Partial<Choices>): void => onChange({ ...choices, ...part });
  return (
    <div class="row fields no-print">
      <Segmented
        label="Form"
        value={choices.form}
        options={FORMS}
        onChange={(form) => change({ form })}
      />
      <Segmented
        label="Count for"
        value={choices.side}
        options={SIDES}
        onChange={(side) => change({ side })}
      />
      <Select
        label="Test for sente"
        value={choices.test}
        options={TESTS}
        onChange={(test) => change({ test })}
      />
      <Button variant="quiet" icon="print" onClick={() => window.print()}>
        Print
      </Button>
    </div>
  );
}

interface ExplanationViewProps {
  engine: Engine;
  input: Input;
  options?: AnalyzeOptions;
  /** An index in the regions of `report`, or without one in those of a fresh analysis. */
  region?: number;
  report?: Report;
}

/** The worked answer for one region of a tree or a board. */
export function ExplanationView(props: ExplanationViewProps): JSX.Element {
  const { engine, input, options = {}, region = 0 } = props;
  const { style } = useNumbers();
  const [choices, setChoices] = useState<Choices>({
    form: "full",
    side: "black",
    test: "gote-value",
  });
  const script = useScript(input, options);
  // A board's regions can change places from one analysis to the next, so they are matched by id.
  const explain = script ? true : region;
  const calculation = useCalculation<Report>(
    (controls) => engine.analyze(input, { ...options, ...controls, explain, solve: "best" }),
    [input, JSON.stringify(options), explain],
  );
  const { answer: report, failure, busy, stale } = calculation;
  const id = props.report?.regions[region]?.id;
  const explanation = report?.explanations?.find((found) =>
    id === undefined ? found.region === region : report.regions[found.region]?.id === id,
  );
  if (failure) return <Notice tone="error">{failure.message}</Notice>;
  if (!report || !explanation || (stale && script)) {
    return busy ? (
      <Progress label="Working it out" />
    ) : (
      <Notice>There are no values to explain.</Notice>
    );
  }

  const { preface, sections, thermograph } = workedAnswer(report, explanation, {
    ...choices,
    style,
  });
  const { points = [], count = null, moveValue = null } = report.regions[explanation.region] ?? {};
  const site = script ? { engine, script, points } : undefined;
  return (
    <div class="explanation stack">
      <Controls choices={choices} onChange={setChoices} />
      <p class="muted">{preface}</p>
      {sections.map((section) => (
        <SectionView key={section.title} section={section} site={site} />
      ))}
      {thermograph.length > 0 && <Unfolding stages={thermograph} {...{ count, moveValue }} />}
    </div>
  );
}
