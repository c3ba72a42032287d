import { expect, test } from "vitest";
import { expectAccessible, openApp, PHONE } from "./harness";
import { shown } from "./harness/app";

test("two games are compared, with a line of the difference game for each start", async () => {
  const page = await openApp("#/compare", PHONE);
  await page.getByRole("textbox", { name: "First game" }).fill("^");
  await page.getByRole("textbox", { name: "Second game" }).fill("*");
  await shown(page).toMatch(/confused.*Black starts and wins.*White starts and wins/s);
  await expectAccessible(page);
  await page.getByRole("textbox", { name: "Second game" }).fill("0");
  await shown(page).toMatch(/better for Black, .*White starts and loses/s);
});

test("a mistake is shown in the game that has it", async () => {
  const page = await openApp("#/compare");
  await page.locator(".verdict").waitFor();
  const second = page.getByRole("textbox", { name: "Second game" });
  await second.fill("{1|");
  await expect.poll(() => second.getAttribute("aria-invalid")).toBe("true");
  expect(await page.locator('[aria-invalid="true"]').count()).toBe(1);
  await shown(page).toContain("before the mistake");
});

test("the simplest form marks needless options, and goes on to the compare page", async () => {
  const page = await openApp("#/trees");
  await page.getByRole("textbox", { name: /^Position/ }).fill("{0, *, -1 | *, 2}");
  await page.getByRole("tab", { name: "Simplest form" }).click();
  await page.getByRole("button", { name: /Black's option 3.*dominated/ }).waitFor();
  await page.getByRole("textbox", { name: /^Position/ }).fill("{0, * | 0}");
  await shown(page).toMatch(/Canonical form\s+↑\*.*Atomic weight\s+1/s);
  await expectAccessible(page, "[role=tabpanel]");
  await page.getByRole("button", { name: "Compare with…" }).click();
  await shown(page).toContain("The games are equal");
});
