// Each limit on trees from just inside and from far outside, with the engine working afterwards.
import { afterEach, expect, test } from "vitest";
import { engine, refusal } from "./engine";

const MEGABYTE = 1024 * 1024;
const BUDGET = { nodes: 3_000_000 };

function repeated(count: number, piece: (index: number) => string, separator = "\n"): string {
  return Array.from({ length: count }, (_, index) => piece(index)).join(separator);
}

const padded = (bytes: number) => "{3|-1}".padEnd(bytes);
const nested = (levels: number) => `${"{1|".repeat(levels)}0${"}".repeat(levels)}`;
const wrapped = (levels: number) => `${"{1|1 - -(".repeat(levels)}0${" - 1)}".repeat(levels)}`;
const chained = (levels: number) =>
  `${repeated(levels, (i) => `A${i} = {1|A${i + 1}}`)}\nA${levels} = 0`;
const chainedBackwards = (levels: number) =>
  `A0 = 0\n${repeated(levels, (i) => `A${i + 1} = {1|A${i}}`)}\nA${levels}`;
const doubled = (steps: number) =>
  `${repeated(steps, (i) => `A${i} = A${i + 1} + A${i + 1}`)}\nA${steps} = {1|0}`;
const regions = (count: number) => repeated(count, () => "{1|0}", "+");

afterEach(async () => expect((await engine.analyze("{3|-5}")).count).toBe("-1"));

test.for([
  ["4 MB", padded(4 * MEGABYTE), "1"],
  ["1,000 levels", nested(1000), "1"],
  ["1,000 levels, with sums and signs", wrapped(1000), "1"],
  ["1,000 levels of names", chained(1000), "1"],
  ["1,000 ups", "^1000", "0"],
  ["20,000 regions", regions(20_000), "10000"],
  [
    "20,000 names for one thing",
    `${repeated(20_000, (i) => `A${i} = A${i + 1}`)}\nA20000 = 7`,
    "7",
  ],
  ["18 digits", "999999999999999999", "999999999999999999"],
])("%s are analysed", async ([, text, count]) => {
  expect((await engine.analyze(text, BUDGET)).count).toBe(count);
});

test("trees of 1,000 levels are compared and simplified", async () => {
  expect((await engine.compare(nested(1000), nested(999), BUDGET)).relation).toBe("confused");
  expect((await engine.simplify(`${nested(1000)} - 1`, BUDGET)).outcome).toBe("black");
});

test.for([
  ["a byte over 4 MB", padded(4 * MEGABYTE + 1), "4 MB"],
  ["40 MB", padded(40 * MEGABYTE), "4 MB"],
  ["1,001 levels", nested(1001), "1,000 levels"],
  ["a million braces", "{".repeat(1e6), "1,000 levels"],
  ["a million parentheses", "(".repeat(1e6), "1,000 levels"],
  ["a million switches", `${"±".repeat(1e6)}1`, "1,000 levels"],
  [
    "1,001 levels of bars",
    `${repeated(1001, (i) => `1${"|".repeat(i + 1)}`, "")}0`,
    "1,000 levels",
  ],
  ["1,001 levels of names", chained(1001), "1,000 levels"],
  ["20,000 levels of names, last first", chainedBackwards(20_000), "1,000 levels"],
  ["a large nimber", "*99999", "1,000 levels"],
  ["20,001 regions", regions(20_001), "20,000 regions"],
  ["names that double", doubled(100), "20,000 regions"],
  ["a long sum in an option", `{0|${repeated(5000, (i) => `±${i + 1}`, "+")}}`, "1,000,000 terms"],
  ["a long sum used often", `{${"A0 + 0,".repeat(1e4)}0|0}\n${doubled(14)}`, "4,000,000 terms"],
  ["60 digits", "9".repeat(60), "18 digits"],
  ["huge denominators", repeated(9, (i) => `1/${1_000_003 + i}`, "+"), "18 digits"],
  [
    "a count halved 100 times",
    `${repeated(100, (i) => `{${200 - 2 * i}|`, "")}0${"}".repeat(100)}`,
    "18 digits",
  ],
])("%s are refused", async ([, text, limit]) => {
  expect((await refusal(engine.analyze(text, BUDGET))).message).toContain(limit);
});

test("a line of more than 2,000 moves is refused", async () => {
  const error = await refusal(engine.simplify("^1000 + ^1000 + ^1000", BUDGET));
  expect(error.message).toContain("2,000 moves");
});

test("a wall may have as many corners as there are options", async () => {
  const text = `{${repeated(10_000, (i) => `{${2 * i + 9}|${-i}}`, ",")}|-99999}`;
  const { regions } = await engine.analyze(text, { nodes: 400_000, solve: "best" });
  expect(regions).toMatchObject([{ blackFirst: "0", certainty: "proved" }]);
});

test("the games of one report share a limit, past which they are null", async () => {
  const text = repeated(50, (i) => `*${950 + i}`, "+");
  const { advice } = await engine.analyze(text, { nodes: 5_000_000, played: [{ kind: "pass" }] });
  expect([advice.left?.at(0), advice.left?.at(-1)]).toEqual(["*950", null]);
});

test("variations that outgrow the memory end with a warning", async () => {
  const text = `{0|${repeated(600, (i) => `±${i + 1}`, "+")}} + ±2`;
  const { regions, warnings, work } = await engine.analyze(text, { time: 100_000 });
  expect(regions).toMatchObject([{ count: null }, { moveValue: "2" }]);
  expect(warnings).toMatchObject([{ code: "too-large" }]);
  expect(work.peakBytes).toBeLessThan(256 * MEGABYTE);
});
