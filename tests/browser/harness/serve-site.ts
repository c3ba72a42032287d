import { execFileSync } from "node:child_process";
import type { TestProject } from "vitest/node";
import { serve } from "./server";

declare module "vitest" {
  interface ProvidedContext {
    site: string;
  }
}

/** Builds the site once for all browser tests, and serves it under a sub-path. */
export default async function serveSite(project: TestProject) {
  // Vitest sets NODE_ENV to "test", which would give a development build.
  const env = { ...process.env, NODE_ENV: "production" };
  execFileSync("./build.sh", ["site"], { stdio: "inherit", env });
  const server = await serve("site", { path: "/go/yose/" });
  project.provide("site", server.url);
  return server.stop;
}
