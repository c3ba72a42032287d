import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";

export default function buildTests() {
  execFileSync("make", ["-s", `-j${availableParallelism()}`, "-f", "core/Makefile", "tests"], {
    stdio: "inherit",
  });
}
