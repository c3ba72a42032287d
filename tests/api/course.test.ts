// The course's captions take their numbers from the engine, but their words make claims too.
import { expect, test } from "vitest";
import { factsOf } from "../../web/pages/course/lesson";
import { ORDER_LESSONS } from "../../web/pages/course/lessons-order";
import { VALUE_LESSONS } from "../../web/pages/course/lessons-values";
import { engine } from "./engine";

/** Worked by hand: each example's type, count and move value, and the best region of a sum. */
const CLAIMS = {
  count: ["gote 3 3", "gote -5/2 9/2"],
  "move-value": ["gote 2 5", "gote 5/2 5/2"],
  "follow-ups": ["gote 3 3", "gote 5/4 3/4"],
  sente: ["black-sente 3 3", "white-sente 6 1"],
  "double-sente": ["gote 3/2 13/2"],
  "long-sequences": ["gote 0 1", "gote 2 2"],
  ko: ["ko 1/3 1/3", "ko 2 5"],
  temperature: ["gote 2 5", "black-sente 3 3"],
  order: ["white-sente 0 2, best 0"],
  "last-point": ["ambiguous 2 1, best 0"],
};

async function summary(input, options = {}) {
  const { regions, advice } = await engine.analyze(input, options);
  const [{ type, count, moveValue }] = regions;
  const best = advice.moves.filter(({ loss }) => loss === "0").map(({ region }) => region);
  return `${type} ${count} ${moveValue}${regions.length > 1 ? `, best ${best.sort()}` : ""}`;
}

test.each([...VALUE_LESSONS, ...ORDER_LESSONS])("$title says what is so", async ({ id, body }) => {
  const found = [];
  for (const { input, zone, alive, toPlay, caption } of body.filter((block) => block.input)) {
    found.push(await summary(input, { zone, alive, toPlay }));
    expect(caption(factsOf(await engine.analyze(input, { zone, alive, toPlay })))).not.toContain(
      "–",
    );
  }
  expect(found).toEqual(CLAIMS[id]);
});

test.each([
  ["{{10 | 4} | 0}", "gote 7/2 7/2"],
  ["{{14 | {4 | 2}} | 0}", "black-sente 3 3"],
  ["{2 | {0 | -20}} + {3 | -3}", "white-sente 0 2, best 1"],
])("the experiment %s turns out as promised", async (input, claim) => {
  expect(await summary(input)).toBe(claim);
});
