import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { expectAccessible, openApp, PHONE } from "./harness";

test("a review finds the mistakes, shows them, exports them and hands them to practice", async () => {
  const page = await openApp("#/board", PHONE);
  await page.getByRole("tab", { name: "Review" }).click();
  await page.getByLabel("Depth").selectOption({ label: "Thorough" });
  await page.getByRole("button", { name: "Review the endgame" }).click();
  const save = page.getByRole("button", { name: "Save as commented SGF" });
  await save.waitFor();

  const worst = page.getByRole("table", { name: "The worst mistakes" }).getByRole("row").nth(1);
  expect(await worst.textContent()).toMatch(/2.*White.*E9.*F4.*2.*proved/);
  await worst.getByRole("button").click();
  await page.getByText("Move 2: White E9 loses 2 points. F4 is better.").waitFor();
  await page
    .getByRole("img", { name: /^1 was played, and A is better.*F4, empty, marked A/ })
    .waitFor();
  await page.getByRole("slider", { name: "Reviewed move" }).press("ArrowRight");
  await page.getByText("Move 3: Black F4 loses nothing.").waitFor();
  await expectAccessible(page);

  const [download] = await Promise.all([page.waitForEvent("download"), save.click()]);
  expect(readFileSync(await download.path(), "utf8")).toContain("White: 2 mistakes in 4 moves");

  await page.getByRole("button", { name: "Practise these mistakes" }).click();
  await page.waitForURL(/#\/practice/);
  await page.getByText("Move 2: White E9 loses 2 points.", { exact: true }).first().waitFor();
});
