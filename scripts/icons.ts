// Draws the app's PNG icons again from icon.svg: node scripts/run.js scripts/icons.ts
import { readFileSync } from "node:fs";
import { launchChromium } from "../tests/browser/harness/browsers";

const FOLDER = "web/public/icons";

// Where the platform cuts its own shape, the ground fills the square and the drawing keeps clear.
const ICONS = [
  { name: "192", size: 192, margin: 0 },
  { name: "512", size: 512, margin: 0 },
  { name: "180", size: 180, margin: 12 },
  { name: "maskable", size: 512, margin: 90 },
];

const svg = readFileSync(`${FOLDER}/icon.svg`, "utf8");
const ground = /<rect .*fill="(.*?)"/.exec(svg)?.[1];
const browser = await launchChromium();
for (const { name, size, margin } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const style = `margin: ${margin}px; background: ${margin ? ground : "none"}`;
  await page.setContent(`<body style="${style}">${svg}`);
  await page.screenshot({ path: `${FOLDER}/${name}.png`, omitBackground: true });
}
await browser.close();
