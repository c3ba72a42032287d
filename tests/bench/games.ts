import { readdirSync, readFileSync } from "node:fs";

const FOLDER = "tests/measure/games";

export interface Game {
  input: string;
  /** How many moves it has, with the passes at its end. */
  length: number;
}

/** The project's finished games on boards of one size. */
export function gamesOf(side: number): Game[] {
  return readdirSync(FOLDER)
    .filter((name) => name.startsWith(`g${side}-`))
    .sort()
    .map((name) => readFileSync(`${FOLDER}/${name}`, "utf8"))
    .map((input) => ({ input, length: input.match(/;[BW]\[/g)?.length ?? 0 }));
}
