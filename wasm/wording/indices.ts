import type { Player } from "../types/common";
import type { Band, Indices, PositionIndices, Stage } from "../types/lessons";
import { playerName } from "./numbers";

export type IndexName = keyof Indices;

export const INDEX_NAMES: Record<IndexName, string> = {
  stage: "Stage",
  winProbability: "Win probability",
  complexity: "Complexity",
  efficientMobility: "Efficient mobility",
  narrowness: "Narrowness",
  activity: "Activity",
  simplification: "Simplification",
};

const BANDS: Record<Band, string> = {
  "very-low": "very low",
  low: "low",
  moderate: "moderate",
  high: "high",
  "very-high": "very high",
  extreme: "extreme",
};

const STAGES: Record<Stage, string> = {
  "before-endgame": "before the endgame",
  early: "early endgame",
  late: "late endgame",
  "last-points": "last points",
  finished: "finished",
};

export const INDICES_CAVEAT =
  "The indices are a rough guide, fitted to sample games. Unlike counts and move values, they prove nothing.";

export interface IndexReading {
  index: IndexName;
  name: string;
  /** Dashes where the index has no value. */
  value: string;
  band: string;
  /** The band's place on its scale, from 1 to `bands`; 0 where there is none. */
  rank: number;
  bands: number;
  meaning: string;
}

/** Three digits say all that an index can. */
export function formatIndex(value: number): string {
  return String(Number(value.toPrecision(3))).replace("-", "−");
}

function chanceOfWinning({ leader, winProbability }: PositionIndices): string {
  const meaning = "How sure the result is, from 0 for an open game to 100 for a decided one.";
  if (leader === "none" || !winProbability) return meaning;
  const chance = Math.floor(50 + winProbability.value / 2);
  const odds = chance === 100 ? "with best play" : `about ${chance} times in 100`;
  return `${meaning} ${playerName(leader)} wins ${odds}.`;
}

export function readIndices(indices: PositionIndices, toPlay: Player): IndexReading[] {
  const mover = playerName(toPlay);
  const meanings: Record<IndexName, string> = {
    stage: "How much of the endgame is left.",
    winProbability: chanceOfWinning(indices),
    complexity: `How hard ${mover}'s best move is to find.`,
    efficientMobility: `How many of ${mover}'s moves are about as good as the best.`,
    narrowness: `How forced ${mover}'s play is: much to settle, and few good ways to do it.`,
    activity: `How much of the initiative ${mover} has.`,
    simplification: `How far ${mover}'s share of the regions has closed since a typical endgame began.`,
  };
  return (Object.keys(INDEX_NAMES) as IndexName[]).map((index) => {
    const words: Record<string, string> = index === "stage" ? STAGES : BANDS;
    const found = indices[index];
    return {
      index,
      name: INDEX_NAMES[index],
      value: found ? formatIndex(found.value) : "–",
      band: (found && words[found.band]) ?? "none",
      rank: found ? Object.keys(words).indexOf(found.band) + 1 : 0,
      bands: Object.keys(words).length,
      meaning: meanings[index],
    };
  });
}
