import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { bin, version } from "../../package.json";

const folder = mkdtempSync(join(tmpdir(), "yose-"));
const treeFile = join(folder, "trees.txt");
writeFileSync(treeFile, Buffer.from("\ufeff# 左上\r\n{3½|−1}\r\n", "utf16le"));

afterAll(() => rmSync(folder, { recursive: true }));

function yose(args: string[], input = "") {
  return spawnSync(process.execPath, [bin.yose, ...args], { input, encoding: "utf8" });
}

test("analyze prints the advice and its tables", () => {
  const { status, stdout } = yose(["analyze", "-e", "{2||0|-20} + ±3 + ±2½", "--explain", "--all"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Black should play in region a\. With best play, Black wins by 1½\./);
  expect(stdout).toMatch(/^c +0 +2½ +gote +5 points in gote +Black 2½ +White 2½ +±2½$/m);
  expect(stdout).toMatch(/^Hottest.* b c a$/m);
  expect(stdout).toContain("Worked answer for region a");
});

test("analyze reads a file, a pipe, or a text that starts with a minus", () => {
  const count = (args, input?) =>
    JSON.parse(yose(["analyze", "--json", ...args], input).stdout).count;
  expect(count([treeFile])).toBe("5/4");
  expect(count(["-"], "{4|0}")).toBe("2");
  expect(count(["-e", "-{4|0}", "--to-play=white"])).toBe("-2");
});

test("analyze takes a board with its flags, and exports it", () => {
  const board = ". X . O .\n. X . O .\n. X . O .";
  const args = ["analyze", "--komi", "0.5", "--zone", "C1,C2,C3", "--nodes", "2000000"];
  expect(yose([...args, "--decimals"], board).stdout).toContain("5×3, komi 0.5, Black to play.");
  expect(yose([...args, "--export", "sgf"], board).stdout).toMatch(/^\(;.*SZ\[5:3\]/s);
});

test("flags for boards are not dropped from a tree in silence", () => {
  expect(yose(["analyze", "-e", "±1", "--komi", "6.5"]).stdout).toMatch(/^Warning: .*: komi\.$/m);
  expect(yose(["analyze", "-e", "±1"]).stdout).not.toContain("Warning");
  expect(yose(["simplify"], "(;SZ[9];B[aa])").stderr).toContain("needs a tree, not a board");
});

test("compare and simplify print their answers", () => {
  expect(yose(["compare", "-1", "-v"]).stdout).toMatch(/^less\n.*White starts and wins/s);
  expect(yose(["simplify", "-e", "{3|{2|0}}"]).stdout).toMatch(/Last point +Black gets the last/);
});

test("bad input exits with 1, and says where and why", () => {
  const { status, stdout, stderr } = yose(["analyze", "--json"], "±1\n{1|2|3}");
  expect(status).toBe(1);
  expect(stderr).toMatch(/^yose: line 2, column 5: These bars are ambiguous/);
  expect(JSON.parse(stdout).error).toMatchObject({ code: "syntax", line: 2, column: 5 });
  expect(yose(["analyze", folder])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("folder"),
  });
});

test.for([
  [["analyse"], "no command analyse. Did you mean analyze?"],
  [["game.sgf"], "yose analyze FILE"],
  [["analyze", "{3|-1}"], "put -e before it"],
  [["analyze", "--toPlay", "white"], "Did you mean --to-play?"],
  [["analyze", "--dead", "A1", "--dead", "B2"], "--dead is given twice"],
  [["analyze", "--form", "short"], "without --explain"],
  [["analyze", "--colour"], "no flag --colour"],
  [["analyze", "--to-play", "red"], "black|white"],
  [["analyze", "--time"], "needs a value"],
  [["analyze", "-e", "1", "--temperature", "warm"], "temperature"],
  [["compare", "1"], "two games"],
] as const)("%j exits with 2", ([args, cause]) => {
  expect(yose([...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test("there is help, and a version", () => {
  expect(yose(["--help"]).stdout).toMatch(/^ {2}batch +Answer/m);
  expect(yose(["analyze", "--help"]).stdout).toMatch(/^ {2}--komaster none\|black\|white/m);
  expect(yose(["--version"]).stdout).toBe(`${version}\n`);
});

test("batch answers every line, whatever is wrong with it", () => {
  const exchanges = [
    ['{"input": "±3", "toPlay": "white", "time": null}', { advice: { score: "-3" } }],
    ["not json", { error: { code: "request" } }],
    ["null", { error: { code: "request" } }],
    ['{"input": 3}', { error: { code: "request" } }],
    ['{"input": "1", "file": "x"}', { error: { code: "request" } }],
    ['{"compare": ["1"]}', { error: { code: "request" } }],
    ['{"input": "{1|"}', { error: { code: "syntax", line: 1, column: 1 } }],
    ['{"input": "1", "toPlay": ["black"]}', { error: { code: "option" } }],
    [JSON.stringify({ file: join(folder, "none") }), { error: { code: "file" } }],
    [JSON.stringify({ input: " ".repeat(40e6) }), { error: { code: "limit" } }],
    [JSON.stringify({ file: treeFile, onProgress: 1 }), { count: "5/4" }],
    ['{"compare": ["^", "*"]}', { relation: "confused" }],
    ['{"simplify": "{1|3}"}', { canonical: "2" }],
  ];
  const { status, stdout } = yose(["batch"], exchanges.map(([line]) => line).join("\r\n\n"));
  const answers = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(answers).toMatchObject(exchanges.map(([, answer]) => answer));
  expect(status).toBe(0);
});
