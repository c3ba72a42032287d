import { AxeBuilder } from "@axe-core/playwright";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, expect, inject, onTestFinished } from "vitest";
import { DESKTOP, launchChromium } from "./browsers";

export { DESKTOP, PHONE } from "./browsers";

/** The address of the built site, ending in a slash. */
export const site = inject("site");

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** A browser profile that lasts for one test, which fails if any of its pages logs an error. */
export async function newProfile(options: BrowserContextOptions = {}) {
  browser ??= launchChromium();
  const context = await (await browser).newContext({ ...DESKTOP, ...options });
  const errors: string[] = [];
  context.on("weberror", (event) => errors.push(event.error().stack || String(event.error())));
  context.on("console", (message) => {
    if (message.type() === "error") errors.push(message.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(errors, "errors in the console").toEqual([]);
  });
  return { context, errors };
}

/** Opens a route of the app, such as `#/board`, in a new profile. */
export async function openApp(route = "", options: BrowserContextOptions = {}) {
  const { context } = await newProfile(options);
  const page = await context.newPage();
  await page.goto(site + route);
  return page;
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const faults = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect(faults, "serious accessibility faults").toEqual([]);
}
