import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** The path of the first of these programs that is installed. */
export function findProgram(...names: string[]): string {
  const script = 'for name; do command -v "$name" && exit; done; echo "Not found: $*" >&2; exit 1';
  return execFileSync("sh", ["-c", script, "sh", ...names], { encoding: "utf8" }).trim();
}

/** The headless shell opens a profile in a third of the time, as it builds no window for it. */
export function launchChromium() {
  return chromium.launch({
    executablePath: findProgram(process.env.CHROMIUM ?? "chromium-headless-shell", "chromium"),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
  });
}
