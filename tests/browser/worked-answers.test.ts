import { expect, test } from "vitest";
import { expectAccessible, openApp, PHONE } from "./harness";

test("a tree's worked answer follows the reader's choices, and prints every stage", async () => {
  const page = await openApp("#/trees");
  await page.getByRole("textbox").first().fill("{{8|0}|-3}");
  await page.getByRole("tab", { name: "Worked answer" }).click();
  const text = () => page.locator(".explanation").innerText();
  await expect.poll(text).toContain("3½ < 4");
  await page.getByText("Side and test").click();
  await page.getByLabel("Test for sente").selectOption("counts");
  await page.getByRole("group", { name: "Count for" }).getByLabel("White").check();
  await expect.poll(text).toContain("0 > −½");
  await expectAccessible(page, "[role=tabpanel]");

  expect(await text()).not.toContain("The scaffolds meet");
  await page.emulateMedia({ media: "print" });
  expect(await text()).toContain("The scaffolds meet");
  expect(await text()).not.toContain("Test for sente");
});

test("a board's worked answer has numbered diagrams, and its indices have bands", async () => {
  const page = await openApp("#/board", PHONE);
  await page.getByRole("tab", { name: "Worked answer" }).click();
  await page
    .getByRole("img", { name: /^Black first.*black stone, marked 1/ })
    .first()
    .waitFor();
  await page.getByRole("img", { name: /^What each point is worth.*marked 2/ }).waitFor();
  await expectAccessible(page, "[role=tabpanel]");
  await page.getByRole("tab", { name: "At a glance" }).click();
  await page.getByText("Black wins with best play").waitFor();
  expect(await page.locator(".indices dt").count()).toBe(7);
  await expectAccessible(page, "[role=tabpanel]");
});
