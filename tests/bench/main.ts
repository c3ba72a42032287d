// Fixed workloads in wasm and natively, beside the plain search. The node counts are a signature of
// behaviour: the run fails if the two builds disagree on one.
// With no names, the benchmarks of waiting and loading follow.
//   npm run bench [-- PART-OF-A-NAME…]
import { readdirSync } from "node:fs";
import { createEngine } from "../../wasm/node";
import { percentile, rounded } from "../measure/statistics";
import { buildNative, type Cost, runBaseline, runNative, runWasm } from "./runners";
import type { Job, Workload } from "./workload";

/** Pointers are larger natively, so from here on the builds may size their tables differently. */
const SHORT_OF_MEMORY = 50 * 2 ** 20;

async function findWorkloads(wanted: string[]): Promise<Workload[]> {
  const all: Workload[] = [];
  for (const file of readdirSync("tests/bench/workloads").sort())
    all.push(...(await import(/* @vite-ignore */ `./workloads/${file}`)).workloads);
  return all.filter(
    ({ name }) => wanted.length === 0 || wanted.some((part) => name.includes(part)),
  );
}

async function costsOf(jobs: Job[], run: (job: Job) => Promise<Cost>): Promise<Cost[]> {
  const costs: Cost[] = [];
  for (const job of jobs) costs.push(await run(job));
  return costs;
}

function summary(costs: Cost[]): Record<string, string | number> {
  const times = costs.map(({ ms }) => ms);
  const row = {
    finished: `${costs.filter(({ finished }) => finished).length}/${costs.length}`,
    "median ms": rounded(percentile(times, 50)),
    "slowest ms": rounded(Math.max(...times)),
  };
  const nodes = costs.reduce((sum, cost) => sum + cost.nodes, 0);
  const peak = Math.max(...costs.map(({ peakBytes }) => peakBytes));
  return nodes === 0 ? row : { ...row, "all nodes": nodes, "peak MB": rounded(peak / 2 ** 20) };
}

async function measure({ name, jobs, nodes, hasBaseline }: Workload): Promise<void> {
  // A new engine has no regions left over from other jobs, just as a new process has none.
  const wasm = await costsOf(jobs, async (job) => {
    const engine = await createEngine();
    await engine.analyze("0");
    return runWasm(engine, job, nodes).finally(() => engine.dispose());
  });
  const native = await costsOf(jobs, (job) => runNative(job, nodes));
  const rows: Record<string, object> = { wasm: summary(wasm), native: summary(native) };
  if (hasBaseline)
    rows["plain search"] = summary(await costsOf(jobs, (job) => runBaseline(job, nodes)));
  console.log(`\n${name}`);
  console.table(rows);
  const odd = native.findIndex(
    (cost, index) => cost.peakBytes < SHORT_OF_MEMORY && cost.nodes !== wasm[index]?.nodes,
  );
  if (odd < 0) return;
  console.error(`Job ${odd} took different numbers of nodes in wasm and natively.`);
  process.exitCode = 1;
}

buildNative();
const wanted = process.argv.slice(2);
for (const workload of await findWorkloads(wanted)) await measure(workload);
if (wanted.length === 0) {
  await import("./boards");
  await import("./problems");
  await import("./load");
}
