// Values that come from playing lines through: long sequences and ko.
import type { Exact, Player } from "../types/common";
import type { ValueStep, WorkedLine, WorkedMove } from "../types/lessons";
import { isBelow } from "./arithmetic";
import {
  arithmetic,
  type Block,
  type Equation,
  equation,
  moveName,
  plural,
  text,
  type Voice,
} from "./explanation-voice";
import { opponent, playerName } from "./numbers";

function verbFor(move: WorkedMove, before?: WorkedMove): string {
  if (move.ko) return "takes the ko";
  if (!before) return "starts";
  if (before.player !== move.player) return "answers";
  return before.ko ? "finishes the ko" : "plays on";
}

function narrate({ moves }: WorkedLine): string {
  const phrases = moves.map((move, i) => {
    const mover = playerName(move.player);
    const again = moves[i - 1]?.player === move.player;
    const waits = again ? `${playerName(opponent(move.player))} plays elsewhere, ` : "";
    return `${waits}${mover} ${verbFor(move, moves[i - 1])}${move.point ? ` at ${move.point}` : ""}`;
  });
  return phrases.join(", ");
}

function describeLine(voice: Voice, player: Player, line: WorkedLine): string {
  const name = playerName(player);
  const last = line.moves.at(-1);
  if (!last) {
    return `At that temperature ${name}'s scaffold stands for an outcome of ${voice.count(line.end)}, with ${plural(line.spent, "move")} spent.`;
  }
  const cost =
    line.spent === 0 ? `${name} has kept sente` : `${name} has spent ${plural(line.spent, "move")}`;
  return `${narrate(line)}: that leaves ${voice.outcome(last.to)}, and ${cost}.`;
}

function valueEquations(voice: Voice, step: ValueStep): Equation[] {
  const [own, other] = voice.players.map((player) => step.lines[player]) as [
    WorkedLine,
    WorkedLine,
  ];
  const apart = own.spent + other.spent;
  const gap = voice.improvement(voice.side, other.end, own.end);
  const moveValue = voice.amount(step.moveValue);
  const spent = own.spent === 1 ? moveValue : `${own.spent} × ${moveValue}`;
  return [
    equation("Move value", apart === 1 ? gap : `(${gap}) ÷ ${apart}`, moveValue),
    equation("Count", voice.takenBack(voice.side, own.end, spent), voice.count(step.count)),
  ];
}

export function gainEquation(voice: Voice, from: Exact | null, move: WorkedMove): Equation {
  const change = voice.improvement(move.player, from, voice.position(move.to).count);
  return equation(`${moveName(move)} gains`, change, voice.amount(move.gain));
}

function gainsAlong(voice: Voice, step: ValueStep, player: Player): Block[] {
  const { moves } = step.lines[player];
  const equations = moves.map((move, i) => {
    const before = moves[i - 1];
    const gain = gainEquation(voice, before ? voice.position(before.to).count : step.count, move);
    return { ...gain, label: `${i + 1}. ${gain.label}` };
  });
  return moves.length > 0
    ? [text(`When ${playerName(player)} starts:`), arithmetic(...equations)]
    : [];
}

/** Why a line that could go on does not. */
export function whyLinesStop(voice: Voice, step: ValueStep): string[] {
  return voice.players.flatMap((player) => {
    const { left, moves } = step.lines[player];
    if (moves.length < 2 || left === "0" || !isBelow(left, step.moveValue)) return [];
    return `${playerName(player)}'s line stops after ${plural(moves.length, "move")}: the next would gain ${voice.amount(left)}, less than ${voice.amount(step.moveValue)}, so it is left for later.`;
  });
}

const OPENINGS: Partial<Record<ValueStep["method"], string>> = {
  sequence:
    "That check looks only one answer ahead, and here it does not settle the matter. Follow each line to its end.",
  ko: "This is a ko. A stone that takes it may not be retaken at once, so count the moves from one outcome to the other.",
  thermograph:
    "The methods by hand do not fit this position, so the thermograph decides, at the temperature where its scaffolds meet.",
};

function justification(voice: Voice, step: ValueStep): Block[] {
  const moveValue = voice.amount(step.moveValue);
  const lines = voice.players.map((player) => step.lines[player]);
  const gains = voice.players.flatMap((player) => gainsAlong(voice, step, player));
  if (step.method === "ko") return [text("Each move takes the count one step."), ...gains];
  if (step.method === "sequence") {
    const rule = `A line is only played through if none of its moves gains less than the move value, ${moveValue}.`;
    return [
      text(rule),
      ...gains,
      text("Each gains at least that much.", ...whyLinesStop(voice, step)),
    ];
  }
  const note = lines.every(({ moves }) => moves.length > 0)
    ? `One of these moves gains less than ${moveValue}, so by hand its line would be cut short there. That would be wrong: the move is best for what it threatens, and not for its count.`
    : "No short line of play stands behind these numbers: they are read from the scaffolds.";
  return [...gains, { kind: "note", text: note }];
}

function tellLeaningMast(voice: Voice, step: ValueStep): Block[] {
  const spender = step.lines.black.spent > 0 ? "black" : "white";
  const { end, spent } = step.lines[spender];
  return [
    text(
      "A ko is involved, and no method by hand fits: the thermograph has a mast that leans.",
      `At lower temperatures, whoever starts, ${playerName(spender)} spends ${plural(spent, "move")} to reach ${voice.count(end)}.`,
      `At higher ones that costs too much, and the mast stands upright at ${voice.count(step.count)}. The values are taken at the bend.`,
    ),
    arithmetic(...valueEquations(voice, step)),
  ];
}

export function tellLines(voice: Voice, step: ValueStep): Block[] {
  if (step.method === "mast") return tellLeaningMast(voice, step);
  const apart = step.lines.black.spent + step.lines.white.spent;
  return [
    text(OPENINGS[step.method] ?? ""),
    ...voice.players.map((player) => text(describeLine(voice, player, step.lines[player]))),
    text(`The two outcomes are ${plural(apart, "move")} apart.`),
    arithmetic(...valueEquations(voice, step)),
    ...justification(voice, step),
  ];
}
