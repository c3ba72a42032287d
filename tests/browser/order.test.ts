import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectAccessible, openApp, PHONE } from "./harness";
import { shown } from "./harness/app";

const panel = (page: Page) => shown(page, "[role=tabpanel]");

async function openTab(name: string, options = {}) {
  const page = await openApp("#/trees", options);
  await page.getByRole("tab", { name }).click();
  return page;
}

test("the rankings say where size misleads, and can be cut", async () => {
  const page = await openTab("Rankings");
  await panel(page).toContain("Region b has the biggest move, but starting there loses 1 point.");
  const firsts = await page.locator(".rankings li:first-child").allTextContents();
  expect(firsts).toEqual(["b 3", "b 6", "a B+1½, a best start", "c W+½", "c 2"]);
  await expectAccessible(page, "[role=tabpanel]");
  await page.getByLabel("Show", { exact: true }).selectOption("1");
  await expect.poll(() => page.locator(".ranking-region").count()).toBe(5);
});

test("an environment gets a decision, with reasons in each way", async () => {
  const page = await openTab("Environment", PHONE);
  await page.getByRole("textbox", { name: /^Position/ }).fill("{{9|3}|-2}");
  await page.getByRole("radio", { name: "Simple gotes" }).check();
  const gotes = page.getByLabel("What each gote gains");
  await gotes.fill("3, 2");
  await panel(page).toMatch(/Black should play locally.*Rule:.*flips when the largest gains 3½/s);
  await page.getByRole("radio", { name: "Net gains" }).check();
  await panel(page).toContain("Black starts locally: Black nets 4 − 2 = 2.");
  await gotes.fill("4, x");
  await expect.poll(() => gotes.getAttribute("aria-invalid")).toBe("true");
  await panel(page).toContain("Black should play locally");
  await expectAccessible(page, "[role=tabpanel]");
});

test("a sum is played out, with a loss shown and taken back", async () => {
  const page = await openTab("Play it out", { ...PHONE, colorScheme: "dark" });
  await page.getByRole("button", { name: /^Play b/ }).click();
  await panel(page).toMatch(/Yose played a.*loses 1 point/s);
  await page.getByRole("img", { name: "Tree. Black plays: 0. White plays: White 20." }).waitFor();
  await expectAccessible(page, "[role=tabpanel]");
  await page.getByRole("button", { name: "Take back" }).click();
  await page.getByRole("button", { name: /^Play a/ }).click();
  await panel(page).toContain("Yose played b");
  await page.getByRole("button", { name: /^Play c/ }).click();
  await panel(page).toContain("Black wins by 1½.");
});
