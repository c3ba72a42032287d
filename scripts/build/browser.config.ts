import { defineConfig } from "vite";
import { packedImport } from "./packed-import.ts";

// dist/browser.js: the API for browsers, in one module.
export default defineConfig({
  plugins: [packedImport()],
  build: {
    emptyOutDir: false,
    lib: { entry: "wasm/browser.ts", formats: ["es"], fileName: "browser" },
  },
});
