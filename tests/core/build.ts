import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";

const TARGETS = ["tests", "build/checked/answers"];

export default function buildTests() {
  execFileSync("make", ["-s", `-j${availableParallelism()}`, "-f", "tests/Makefile", ...TARGETS], {
    stdio: "inherit",
  });
}
