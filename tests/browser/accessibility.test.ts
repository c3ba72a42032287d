// Every page in the navigation, with everything in it unfolded, so that new views are checked unasked.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { DESKTOP, expectAccessible, openApp, PHONE } from "./harness";

const NARROW_PHONE = { ...PHONE, viewport: { width: 360, height: 740 } };

async function expectSound(page: Page, part?: string) {
  const closed = page.locator("main details:not([open]) > summary:visible");
  while ((await closed.count()) > 0) await closed.first().click();
  await expect.poll(() => page.getByRole("progressbar").count()).toBe(0);
  await expectAccessible(page, part);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, `the width of ${page.url()}`).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}

test.for([
  ["a desktop, light", DESKTOP],
  ["a narrow phone, dark", { ...NARROW_PHONE, colorScheme: "dark" }],
] as const)(
  "every view is accessible and fits on %s",
  { timeout: 240_000 },
  async ([, options]) => {
    const page = await openApp("", { ...options, reducedMotion: "reduce" });
    const links = page.locator("nav a");
    await links.first().waitFor();
    for (const address of await links.evaluateAll((all) =>
      all.map((link) => (link as HTMLAnchorElement).href),
    )) {
      await page.goto("about:blank");
      await page.goto(address, { waitUntil: "networkidle" });
      await page.getByRole("heading", { level: 1 }).waitFor();
      await expectSound(page);
      const tabs = page.getByRole("tab");
      for (let index = 1; index < (await tabs.count()); index++) {
        await tabs.nth(index).click();
        await expectSound(page, "[role=tabpanel]");
      }
    }
  },
);
