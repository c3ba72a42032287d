import { readFileSync } from "node:fs";
import preact from "@preact/preset-vite";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { manifest } from "./manifest.ts";
import { packedImport } from "./packed-import.ts";

function embedScript(): Plugin {
  return {
    name: "embed-script",
    generateBundle() {
      const fileName = "yose-embed.js";
      this.emitFile({ type: "asset", fileName, source: readFileSync(`dist/${fileName}`) });
    },
  };
}

// site/: the app, as static files that work under any path, and offline.
export default defineConfig({
  root: "web",
  base: "./",
  plugins: [
    preact(),
    packedImport(),
    embedScript(),
    VitePWA({
      manifest,
      strategies: "injectManifest",
      srcDir: "offline/worker",
      filename: "service-worker.ts",
      injectRegister: false,
      integration: {
        configureCustomSWViteBuild: (config) => {
          config.logLevel = "warn";
        },
      },
      injectManifest: { globPatterns: ["**/*.{html,js,css,svg}"], rollupFormat: "iife" },
    }),
  ],
  build: {
    outDir: "../site",
    emptyOutDir: true,
    license: { fileName: "licenses.md" },
    // One script and one style sheet give the first answer sooner than twenty small ones.
    cssCodeSplit: false,
    chunkSizeWarningLimit: 700,
    rolldownOptions: { output: { codeSplitting: false } },
  },
});
