import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { newProfile } from "./harness";
import { hostPage, SCRIPT_TAG } from "./harness/host-page";

const HARD = readFileSync("tests/cases/hard-board.txt", "utf8");
const PATIENCE = { timeout: 30_000 };

async function newPage() {
  return (await newProfile()).context.newPage();
}

test("a hard board gets more workers, until it is cancelled or the engine is disposed", async () => {
  const script = `<button id="search">Search</button><button id="cancel">Cancel</button>
    <button id="dispose">Dispose</button><script type="module">
    import { createEngine } from "./yose.js";
    const board = await (await fetch("board.txt")).text();
    const engine = await createEngine({ threads: 2 });
    search.onclick = () => {
      const controller = new AbortController();
      cancel.onclick = () => controller.abort();
      engine.analyze(board, { time: 600000, signal: controller.signal }).catch(() => {});
    };
    dispose.onclick = () => engine.dispose();
    document.title = "Ready";</script>`;
  const files = { "yose.js": readFileSync("dist/browser.js"), "board.txt": HARD };
  const page = await newPage();
  await page.goto(await hostPage(script, { files }));
  await expect.poll(() => page.title(), PATIENCE).toBe("Ready");
  const steps = [
    ["#search", 2],
    ["#cancel", 1],
    ["#search", 2],
    ["#dispose", 0],
  ] as const;
  for (const [button, workers] of steps) {
    await page.click(button);
    await expect.poll(() => page.workers().length, PATIENCE).toBe(workers);
  }
});

test("an embedded board keeps to one worker", async () => {
  const page = await newPage();
  let started = 0;
  page.on("worker", () => started++);
  const listener = `<script>addEventListener("yose-result", () => (document.title = "Done"))</script>`;
  await page.goto(await hostPage(`${listener}${SCRIPT_TAG}<yose-endgame>${HARD}</yose-endgame>`));
  await expect.poll(() => page.title(), PATIENCE).toBe("Done");
  expect(started).toBe(1);
});
