// Pictures of a route in build/screenshots/, at phone and desktop size, light and dark.
//   npm run screenshots -- '#/board' [phone-dark …] [--do 'await page.getByText("Undo").click()']
import { parseArgs } from "node:util";
import { DESKTOP, launchChromium, PHONE } from "../tests/browser/harness/browsers";
import { serve } from "../tests/browser/harness/server";

const LOOKS = {
  "desktop-light": DESKTOP,
  "desktop-dark": { ...DESKTOP, colorScheme: "dark" },
  "phone-light": PHONE,
  "phone-dark": { ...PHONE, colorScheme: "dark" },
} as const;
const SETTLE_MS = 1500;

const { values, positionals } = parseArgs({
  options: { do: { type: "string", default: "" } },
  allowPositionals: true,
});
const [route = "", ...chosen] = positionals;
const act = new Function("page", `return (async () => { ${values.do} })()`);
const server = await serve("site");
const browser = await launchChromium();
try {
  for (const [look, options] of Object.entries(LOOKS)) {
    if (chosen.length > 0 && !chosen.includes(look)) continue;
    const page = await browser.newPage({ ...options, serviceWorkers: "block" });
    page.on("pageerror", console.error);
    await page.goto(server.url + route);
    await act(page);
    await page.waitForTimeout(SETTLE_MS);
    const path = `build/screenshots/${route.match(/\w+/)?.[0] ?? "home"}-${look}.png`;
    await page.screenshot({ path, fullPage: true });
    await page.close();
    console.log(path);
  }
} finally {
  await browser.close();
  server.stop();
}
