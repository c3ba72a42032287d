// The stored cases: each is a request, and values that its answer must have at given paths.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { engine, refusal } from "./engine";

function ask({ input, compare, ...options }) {
  const budget = { nodes: 10_000_000 };
  return compare
    ? engine.compare(compare[0], compare[1], budget)
    : engine.analyze(input, { ...options, ...budget });
}

describe.for(["trees", "notation", "short-games", "ko-trees", "compare"])("%s", (suite) => {
  const lines = readFileSync(new URL(`../cases/${suite}.jsonl`, import.meta.url), "utf8");
  const cases = lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

  test.for(cases)("$id", async ({ request, expect: { refused, ...values } }) => {
    if (refused) return expect((await refusal(ask(request))).line).toBeGreaterThan(0);
    const answer = await ask(request);
    for (const [path, value] of Object.entries(values)) expect(answer).toHaveProperty(path, value);
  });
});
