import { expect, test } from "vitest";
import { engine, refusal } from "./engine";

const KO = "(;SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb]";

test("a capture takes the stones and counts them", async () => {
  const { position, prisoners, moves } = await engine.replay("(;SZ[9];B[ba];W[aa];B[ab])");
  expect(position).toMatchObject({ black: ["B9", "A8"], white: [], toPlay: "white" });
  expect([prisoners, moves]).toEqual([{ black: 1, white: 0 }, 3]);
});

test("a ko may not be retaken until another move has been played", async () => {
  const taken = await engine.replay(`${KO})`);
  expect([taken.position.ko, taken.forbidden]).toEqual(["B4", ["A5", "B4"]]);
  const later = await engine.replay(`${KO};W[ee];B[de])`);
  expect([later.position.ko, later.forbidden]).toEqual([null, ["A5"]]);
  expect((await engine.replay(`${KO})`, { toPlay: "black" })).position.ko).toBeNull();
});

test("a snapback is no ko", async () => {
  const snapback = "(;SZ[5]AB[ab][bb][cb]AW[ca][ac][bc][cc][db][da];W[aa];B[ba]";
  expect((await engine.replay(`${snapback})`)).position.ko).toBeNull();
  expect((await engine.replay(`${snapback};W[aa])`)).prisoners).toEqual({ black: 1, white: 4 });
});

test.each([
  [";W[bb]", "B4", /^Move 2 retakes a ko/],
  [";W[aa]", "A5", /^Move 2 is suicide/],
  [";W[ee];B[ee]", "E1", /^Move 3 is on a point that has a stone/],
])("the illegal move in %s is named in a warning", async (moves, point, message) => {
  const { warnings } = await engine.replay(`${KO}${moves})`);
  expect(warnings).toEqual([
    { code: "illegal-move", message: expect.stringMatching(message), points: [point] },
  ]);
});

test("a corner diagram has that corner's names, and its chains reach beyond it", async () => {
  const { position, warnings } = await engine.replay("$$ ----+\n$$ O X . |\n$$ X X X |");
  expect([position.white, warnings]).toEqual([["R19"], []]);
});

test("trees cannot be replayed", async () => {
  expect((await refusal(engine.replay("{1|0}"))).code).toBe("input");
});

const edges = { top: true, right: true, bottom: true, left: true };
const SCRIPT = {
  frame: { width: 3, height: 3, edges, origin: [0, 0] },
  steps: [{ kind: "move", player: "black", vertex: [0, 0] }],
  toPlay: "white",
  komi: "0",
  handicap: 0,
  rules: "territory",
  warnings: [],
};

test("a script is played", async () => {
  expect((await engine.replay(SCRIPT)).position.black).toEqual(["A3"]);
});

test.each([
  [{ frame: undefined }, /frame/],
  [{ steps: "B" }, /lists/],
  [{ steps: [...SCRIPT.steps, null] }, /steps\[1\]/],
  [{ steps: [{ kind: "move", player: null, vertex: [0, 0] }] }, /steps\[0\]/],
  [{ steps: [{ kind: "setup", player: "black", vertex: [3, 0] }] }, /steps\[0\]/],
])("a script with %j is refused", async (change, cause) => {
  const { code, message } = await refusal(engine.replay({ ...SCRIPT, ...change }));
  expect([code, message]).toEqual(["input", expect.stringMatching(cause)]);
});
