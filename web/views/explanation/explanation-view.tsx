import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { workedAnswer } from "../../../wasm/wording/explanation";
import { SENTE_TESTS, type SenteTest, type Telling } from "../../../wasm/wording/explanation-voice";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { useNumbers } from "../../ui/numbers";
import { Progress } from "../../ui/progress";
import { Segmented } from "../../ui/segmented";
import { Select } from "../../ui/select";
import { useScript } from "../board/position-view";
import { SectionView } from "./section-view";
import { Unfolding } from "./unfolding";
import { type Question, useExplanation } from "./use-explanation";
import "./explanation.css";

type Choices = Required<Omit<Telling, "style">>;

/** With more positions than this, the answer opens in its short form. */
const MOST_POSITIONS_AT_FIRST = 7;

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
  onChange(part: Partial<Choices>): void;
}

function Controls({ choices, onChange }: ControlsProps): JSX.Element {
  return (
    <div class="row fields no-print">
      <Segmented
        label="Form"
        value={choices.form}
        options={FORMS}
        onChange={(form) => onChange({ form })}
      />
      <Segmented
        label="Count for"
        value={choices.side}
        options={SIDES}
        onChange={(side) => onChange({ side })}
      />
      <Select
        label="Test for sente"
        value={choices.test}
        options={TESTS}
        onChange={(test) => onChange({ test })}
      />
      <Button variant="quiet" icon="print" onClick={() => window.print()}>
        Print
      </Button>
    </div>
  );
}

/** The worked answer for one region of a tree or a board. */
export function ExplanationView(props: Question): JSX.Element {
  const { engine, input, options } = props;
  const { style } = useNumbers();
  const [chosen, setChosen] = useState<Partial<Choices>>({});
  const script = useScript(input, options);
  const { report, explanation, failure, busy } = useExplanation(props, script !== null);
  if (failure) return <Notice tone="error">{failure.message}</Notice>;
  if (!report || !explanation) {
    return busy ? (
      <Progress label="Working it out" />
    ) : (
      <Notice>There are no values to explain.</Notice>
    );
  }

  const form = explanation.order.length > MOST_POSITIONS_AT_FIRST ? "short" : "full";
  const choices: Choices = { form, side: "black", test: "gote-value", ...chosen };
  const { preface, sections, thermograph } = workedAnswer(report, explanation, {
    ...choices,
    style,
  });
  const { points = [], count = null, moveValue = null } = report.regions[explanation.region] ?? {};
  const site = script ? { engine, script, points } : undefined;
  return (
    <div class="explanation stack">
      <Controls choices={choices} onChange={(part) => setChosen({ ...chosen, ...part })} />
      <p class="muted">{preface}</p>
      {sections.map((section) => (
        <SectionView key={section.title} section={section} site={site} />
      ))}
      {thermograph.length > 0 && <Unfolding stages={thermograph} {...{ count, moveValue }} />}
    </div>
  );
}
