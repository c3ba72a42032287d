import preact from "@preact/preset-vite";
import { defineConfig } from "vite";

// The app, as static files that work under any path.
export default defineConfig({
  root: import.meta.dirname,
  base: "./",
  plugins: [preact()],
  worker: { format: "es" },
  build: { outDir: "../site", emptyOutDir: true },
});
