// How long a player waits on a 19×19 game. Times are by the clock, so the machine should be quiet.
//   npm run bench:boards [-- THREADS]
import { createEngine, type Engine, type Report } from "../../wasm/node";
import { percentile, rounded } from "../measure/statistics";
import { type Game, gamesOf } from "./games";

const MOVES_LEFT = [60, 45, 30, 15];
const NEXT_MOVES = 3;
/** How long the engine has on a position before the player steps on. */
const LOOK_MS = 500;

const threads = process.argv[2] ? Number(process.argv[2]) : undefined;

/** The time until a report has a score and a move. */
async function wait(engine: Engine, input: string, move: number): Promise<number> {
  const start = performance.now();
  let waited = Infinity;
  const onProgress = ({ advice }: Report): void => {
    if (advice.score === null || advice.moves.length === 0) return;
    waited = Math.min(waited, performance.now() - start);
  };
  onProgress(await engine.analyze(input, { move, time: LOOK_MS, onProgress }));
  return waited;
}

async function withNewEngine(use: (engine: Engine) => Promise<void>): Promise<void> {
  const engine = await createEngine({ threads });
  await use(engine).finally(() => engine.dispose());
}

const first: number[] = [];
const next: number[] = [];
const reviews: number[] = [];
let unjudged = 0;

async function measure({ input, length }: Game): Promise<void> {
  for (const move of MOVES_LEFT.map((left) => length - left)) {
    await withNewEngine(async (engine) => {
      first.push(await wait(engine, input, move));
      for (let step = 1; step <= NEXT_MOVES; step++)
        next.push(await wait(engine, input, move + step));
    });
  }
  await withNewEngine(async (engine) => {
    const start = performance.now();
    const { totals } = await engine.review(input);
    reviews.push(performance.now() - start);
    unjudged += totals.black.unjudged + totals.white.unjudged;
  });
}

function summary(times: number[]): Record<string, number> {
  const [median, slowest] = [percentile(times, 50), Math.max(...times)].map(rounded);
  return { runs: times.length, "median ms": median, "slowest ms": slowest };
}

for (const game of gamesOf(19)) await measure(game);
console.table({
  "first answer, on a new engine": summary(first),
  "first answer for the next move": summary(next),
  "review of the last 60 moves": summary(reviews),
});
console.log(`Moves that the reviews left unjudged: ${unjudged}`);
console.log(`Peak memory of the process: ${rounded(process.resourceUsage().maxRSS / 1024)} MB`);
