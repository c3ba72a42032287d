// A worked answer in words, in the order of a problem book: follow-ups, the position, the gains.
import type { Explanation } from "../types/lessons";
import type { Region, Report } from "../types/report";
import { tellGains, tellPoints, tellPosition } from "./explanation-steps";
import { type ThermographStage, unfoldThermograph } from "./explanation-thermograph";
import { type Block, moveName, stepsOf, type Telling, text, Voice } from "./explanation-voice";
import { formatScore, opponent, playerName } from "./numbers";
import { describeMoveValue, typeName } from "./values";

export interface Section {
  title: string;
  /** The position in tree notation, where that is one short line. */
  tree?: string;
  blocks: Block[];
}

export interface WorkedAnswer {
  preface: string;
  sections: Section[];
  /** Empty in the short form. */
  thermograph: ThermographStage[];
}

function followUpTitle(voice: Voice, index: number): string {
  const { path } = voice.position(index);
  const isPart = voice.explanation.positions.some((position) =>
    stepsOf(position, "sum").some(({ parts }) => parts.includes(index)),
  );
  const route = path.map(moveName).join(", ");
  if (!route) return `Part ${voice.name(index)}`;
  return `Follow-up ${voice.name(index)}: ${isPart ? "a part of what is left " : ""}after ${route}`;
}

function treeOf(voice: Voice, index: number): string | undefined {
  const { tree } = voice.position(index);
  // Trees are written from Black's side, and a ko's names would be taken for follow-ups.
  return voice.side === "white" || tree?.includes("=") ? undefined : tree;
}

function kindOf(type: Region["type"]): string {
  return type === "ko" ? "a ko" : typeName(type);
}

function summary(voice: Voice, index: number): string {
  const { type, moveValue } = voice.position(index);
  return `${voice.name(index)} is ${kindOf(type)}, with a count of ${voice.countAt(index)} and a move value of ${voice.amount(moveValue)}.`;
}

function followUps(voice: Voice): Section[] {
  const worked = voice.explanation.order.slice(0, -1);
  if (voice.telling.form !== "short") {
    return worked.map((index) => ({
      title: followUpTitle(voice, index),
      tree: treeOf(voice, index),
      blocks: [...tellPosition(voice, index), { kind: "conclusion", text: summary(voice, index) }],
    }));
  }
  const region = voice.position(0);
  const lines = stepsOf(region, "value").flatMap((step) => Object.values(step.lines));
  const used = [
    ...lines.flatMap(({ moves }) => moves.map(({ to }) => to)),
    ...stepsOf(region, "sum").flatMap(({ parts }) => parts),
  ];
  const blocks = worked
    .filter((index) => used.includes(index))
    .map((index) => text(`${followUpTitle(voice, index)}.`, summary(voice, index)));
  return blocks.length > 0 ? [{ title: "The follow-ups", blocks }] : [];
}

function conclusion({ telling: { style } }: Voice, region: Region): Block[] {
  if (region.count === null) return [];
  const border = region.type === "ambiguous" ? ", on the border between sente and gote" : "";
  const move = describeMoveValue(region, style);
  const sentence = `The position is ${kindOf(region.type)}${border}. Its count is ${formatScore(region.count, style)}, and playing here ${move}.`;
  return [{ kind: "conclusion", text: sentence }];
}

function preface(voice: Voice, report: Report, region: Region): string {
  const hasKo = voice.explanation.positions.some(({ type }) => type === "ko");
  const koModel = report.assumptions.filter(({ code }) => hasKo && code.startsWith("ko"));
  return [
    `Counts are from ${playerName(voice.side)}'s side: a minus sign means points for ${playerName(opponent(voice.side))}.`,
    ...koModel.map(({ message }) => message),
    ...(region.certainty === "proved" ? [] : ["The variations are an estimate, and not proved."]),
  ].join(" ");
}

export function workedAnswer(
  report: Report,
  explanation: Explanation,
  telling: Telling = {},
): WorkedAnswer {
  const voice = new Voice(explanation, telling);
  const region = report.regions[explanation.region] as Region;
  const position = voice.position(0);
  const [value] = stepsOf(position, "value");
  const sections = [
    ...followUps(voice),
    {
      title: "The position",
      tree: treeOf(voice, 0),
      blocks: [...tellPosition(voice, 0), ...conclusion(voice, region)],
    },
    ...stepsOf(position, "points").flatMap((step) =>
      value ? { title: "Counting on the board", blocks: tellPoints(voice, step, value) } : [],
    ),
    ...stepsOf(position, "gains").map((step) => ({
      title: "What each move gains",
      blocks: tellGains(voice, step),
    })),
  ];
  const unfolded = telling.form === "short" ? [] : stepsOf(position, "thermograph");
  return {
    preface: preface(voice, report, region),
    sections,
    thermograph: unfolded.flatMap((step) => unfoldThermograph(voice, step)),
  };
}
