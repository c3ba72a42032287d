// Markup in names, comments and links stays text, wherever it is shown or pasted.
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { openApp } from "./harness";
import { expectLibrary, expectMessage, openTab, save, sharedAs } from "./harness/app";
import { hostPage } from "./harness/host-page";

const MARKUP = `"'></pre></textarea></yose-endgame><img id=planted src=x onerror=alert(1)>&lt;`;

function linkTo(page: string, input: string, options = {}) {
  const document = JSON.stringify({ version: 1, page, input, options, name: MARKUP });
  return `#/${page}?v1=${gzipSync(document).toString("base64url")}`;
}

async function expectOnlyText(page: Page) {
  expect(await page.locator("#planted").count()).toBe(0);
}

test("in a record's names and comments, and in the library", async () => {
  const page = await openApp(linkTo("board", `(;GM[1]SZ[9]PB[${MARKUP}];B[ee]C[Note ${MARKUP}])`));
  await page.getByText(`Note ${MARKUP}`).first().waitFor();
  await save(page, MARKUP);
  await expectMessage(page, MARKUP);
  await expectOnlyText(page);
  await expectLibrary(page, [MARKUP]);
  await expectOnlyText(page);
});

test("in a tree's comments and options, through both snippets", async () => {
  const input = `# ${MARKUP}\n{3|1}`;
  const app = await openApp(linkTo("trees", input, { temperature: MARKUP }));
  const snippets =
    (await sharedAs(app, "Script snippet")) + (await sharedAs(app, "Iframe snippet"));
  await expectOnlyText(app);
  const host = await openTab(app.context(), "", await hostPage(snippets));
  for (const place of [host, host.frameLocator("iframe")]) {
    await place.getByRole("alert").waitFor();
    expect(await place.locator(".embed-text").textContent()).toBe(input);
    expect(await place.locator("yose-endgame").getAttribute("temperature")).toBe(MARKUP);
    expect(await place.locator("#planted").count()).toBe(0);
  }
});

test("options of the wrong shape in a link are left out", async () => {
  const page = await openApp(linkTo("trees", "{38|5}", { toPlay: {}, zone: 7, gotes: [[]] }));
  await page.getByText("16½").first().waitFor();
  expect(await sharedAs(page, "Script snippet")).toContain(
    '<yose-endgame mode="answer" theme="light">',
  );
});
