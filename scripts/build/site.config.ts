import preact from "@preact/preset-vite";
import { defineConfig } from "vite";
import { packedImport } from "./packed-import.ts";

// site/: the app, as static files that work under any path.
export default defineConfig({
  root: "web",
  base: "./",
  plugins: [preact(), packedImport()],
  build: { outDir: "../site", emptyOutDir: true },
});
