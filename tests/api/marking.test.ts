import { expect, test } from "vitest";
import { engine, refusal } from "./engine";

const GOTE = "{2|-7}";
const FOLLOW_UP = "{{9|5}|0}";
const SENTE = "{{17|3}|-1}";
const LONG = "{{20|{5|-9}}|-1}";
const KO = "K = {L|-3}; L = {12|K}";
const SMALL_KO = "K = {L|0}; L = {1|K}";

async function marks(input, answer, task?) {
  return (await engine.problem({ position: { input }, task, answer })).verdict.marks;
}

test.each([
  ...["-5/2", "-2.5", "−2½", "-2 1/2", "-2,5", "W+2.5", "w2½", "White 2½", "white: 2,50", -2.5],
  ...["2½ for White", "White 2 1/2 points", " -10/4 ", "－２．５", "-2.5 pts", "Black -2.5"],
])("%j is White 2½", async (count) => {
  expect(await marks(GOTE, { count })).toMatchObject([{ part: "count", correct: true }]);
});

test.each([
  ["⅓", true],
  ["0.33", true],
  [",333", true],
  ["0.333…", true],
  ["0.3", false],
  ["0.34", false],
])("%j for a third is %s", async (moveValue, correct) => {
  expect(await marks(SMALL_KO, { moveValue })).toMatchObject([{ correct }]);
});

test.each(["", "two", "{2|-7}", "2/0", "1) + (1", "X.O"])(
  "%j is not a number",
  async (moveValue) => {
    const error = await refusal(marks(GOTE, { moveValue }));
    expect([error.code, error.message]).toEqual(["answer", expect.stringContaining("move value")]);
  },
);

test.each([
  [GOTE, { count: "2½" }, "sign"],
  [GOTE, { moveValue: "-4½" }, "sign"],
  [GOTE, { moveValue: 9 }, "deiri"],
  [GOTE, { count: 2 }, "stop"],
  [GOTE, { count: "4½" }, "swapped"],
  [GOTE, { count: 40 }, undefined],
  ["{{10|6}|-1}", { count: "2½" }, "mean-of-stops"],
  ["{{10|6}|-1}", { moveValue: 7 }, "as-sente"],
  [FOLLOW_UP, { type: "black-sente" }, "as-sente"],
  [SENTE, { count: "4½" }, "as-gote"],
  [SENTE, { moveValue: "5½" }, "as-gote"],
  [SENTE, { type: "gote" }, "as-gote"],
  [SENTE, { moveValue: 2 }, "halved"],
  [SENTE, { moveValue: 8 }, "doubled"],
  [SENTE, { type: "white-sente" }, "wrong-side"],
  [LONG, { moveValue: 5 }, "cut-short"],
  [KO, { moveValue: "7½" }, "ko-halved"],
  [KO, { moveValue: 15 }, "deiri"],
  [SMALL_KO, { moveValue: "½" }, "ko-halved"],
])("%s answered with %j shows the slip %s", async (input, answer, slip) => {
  const [mark] = await marks(input, answer);
  expect([mark.correct, mark.slip]).toEqual([false, slip]);
});

test("a right answer has three right marks, and one wrong part spoils it", async () => {
  const right = { count: 3, moveValue: 4, type: "black-sente" };
  const ask = async (answer) =>
    (await engine.problem({ position: { input: SENTE }, answer })).verdict;
  expect(await ask(right)).toMatchObject({ correct: true, marks: { length: 3 } });
  expect(await ask({ ...right, type: "ko" })).toMatchObject({ correct: false });
});

test.each([
  ["gote", true],
  ["black-sente", true],
  ["ambiguous", true],
  ["white-sente", false],
  ["ko", false],
])("calling an ambiguous region %s is %s", async (type, correct) => {
  expect(await marks("{{6|2}|0}", { type })).toMatchObject([{ correct }]);
});

test.each([
  ["biggest", `{6|0} + ${SENTE}`, "b", true, undefined],
  ["biggest", `{6|0} + ${SENTE}`, "A", false, "by-deiri"],
  ["best", "{2||0|-20} + ±3 + ±2½", "a", true, undefined],
  ["best", "{2||0|-20} + ±3 + ±2½", "b", false, "by-size"],
  ["best", "±3 + ±1", "b", false, undefined],
])("%s of %s: %s", async (task, input, choice, correct, slip) => {
  const [mark] = await marks(input, { choice }, task);
  expect([mark.correct, mark.slip]).toEqual([correct, slip]);
});

test("a move on a board is named by its label or its point", async () => {
  const options = { seed: 1, task: "biggest", form: "board" };
  const { choices } = await engine.problem(options);
  const verdicts = [];
  for (const { label, point } of choices) {
    const { verdict } = await engine.problem({ ...options, answer: { choice: label } });
    const byPoint = await engine.problem({ ...options, answer: { choice: point.toLowerCase() } });
    expect(byPoint.verdict).toEqual(verdict);
    verdicts.push(verdict.correct);
  }
  expect(verdicts.sort()).toEqual([false, false, true]);
});

test.each([
  ["best", { choice: "z" }, "Choose one of a, b."],
  ["play", { moves: ["z"] }, "Move 1 cannot be “z”"],
])("an impossible move in %s is refused", async (task, answer, words) => {
  expect((await refusal(marks("±3 + ±1", answer, task))).message).toContain(words);
});
