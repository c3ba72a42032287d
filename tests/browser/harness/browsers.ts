import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export function findProgram(name: string): string {
  return execFileSync("sh", ["-c", 'command -v "$0"', name], { encoding: "utf8" }).trim();
}

export function launchChromium() {
  return chromium.launch({
    executablePath: findProgram(process.env.CHROMIUM ?? "chromium"),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
  });
}
