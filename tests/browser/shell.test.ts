import { expect, test } from "vitest";
import { expectAccessible, openApp, PHONE } from "./harness";

test("the settings apply at once and outlast a reload", async () => {
  const page = await openApp();
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.getByRole("radio", { name: /Decimals/ }).check();
  await expectAccessible(page, "dialog[open]");
  await page.reload();
  await expect.poll(() => page.locator(".recommendation").innerText()).toContain("wins by 1.5");
  expect(await page.evaluate(() => getComputedStyle(document.body).colorScheme)).toBe("dark");
});

test("looking through examples keeps the work that they replaced, and only that", async () => {
  const page = await openApp();
  await page.getByRole("textbox", { name: /^Position/ }).fill("{41 | 0}");
  for (const name of ["Sente", "Simple gotes"]) {
    await page.getByRole("button", { name: "Examples" }).click();
    await page.getByRole("button", { name, exact: true }).click();
  }
  await page.getByRole("link", { name: "Library" }).click();
  await expect.poll(() => page.locator("main").innerText()).toContain("{41 | 0}");
  expect(await page.locator("main").innerText()).not.toContain("{13 | 3}");
});

test("a narrow phone reaches the glossary, whose examples open as trees", async () => {
  const page = await openApp("", { ...PHONE, viewport: { width: 360, height: 700 } });
  await page.getByRole("button", { name: "More", exact: true }).tap();
  await page.getByRole("link", { name: "Glossary" }).tap();
  await expect.poll(() => page.title()).toBe("Glossary · Yose");
  await page.getByRole("heading", { name: "Theory" }).waitFor();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Try {{12 | 2} | 0}" }).tap();
  await expect.poll(() => page.locator(".answer-card").innerText()).toContain("Black's sente");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
