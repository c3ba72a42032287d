// Runs each C test program, built under AddressSanitizer and UBSan.
import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "vitest";

const programs = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith("_test.c"))
  .map((file) => file.replace(/\.c$/, ""));

test.for(programs)("%s", async (program, { signal }) => {
  await expect(promisify(execFile)(`build/checked/${program}`, { signal })).resolves.toBeDefined();
});
