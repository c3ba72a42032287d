import { defineConfig } from "vitest/config";

// Time limits only catch hangs. Speed is for the benchmarks to judge.
const limits = { testTimeout: 120_000, hookTimeout: 120_000 };

function project(name: string, more = {}) {
  return { test: { name, include: [`tests/${name}/**/*.test.ts`], ...limits, ...more } };
}

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      project("core", { globalSetup: "tests/core/build.ts" }),
      project("api"),
      project("browser", {
        globalSetup: "tests/browser/harness/serve-site.ts",
        setupFiles: "tests/browser/harness/each-file.ts",
        // Playwright takes a second to import.
        isolate: false,
        expect: { poll: { timeout: 30_000 } },
      }),
      project("install", { testTimeout: 400_000, hookTimeout: 400_000 }),
    ],
  },
});
