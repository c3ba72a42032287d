import { resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { packedImport } from "./packed-import.ts";

function inAscii(code: string): string {
  const escaped = (unit: string): string =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return code.replace(/[^\t\n -~]/g, escaped);
}

/** Gives the script its CSS, for each shadow root, and its own text, for the worker. */
function selfContained(): Plugin {
  return {
    name: "self-contained",
    enforce: "post",
    generateBundle(_, bundle) {
      const { "yose-embed.js": script, "yose-embed.css": style } = bundle;
      if (script?.type !== "chunk" || style?.type !== "asset") this.error("A file is missing.");
      const code = script.code.replace("BUNDLED_CSS", () => JSON.stringify(String(style.source)));
      delete bundle[style.fileName];
      // A classic script is read in the encoding of the page that loads it, whatever that is.
      script.code = inAscii(`(function wholeScript(){${code}})();`);
    },
  };
}

// dist/yose-embed.js: a classic script, since a module from another origin would need CORS.
export default defineConfig({
  plugins: [packedImport(), selfContained()],
  resolve: {
    alias: [{ find: /.*\?worker&inline$/, replacement: resolve("web/embed/own-worker.ts") }],
  },
  build: {
    emptyOutDir: false,
    license: { fileName: "licenses.md" },
    lib: {
      entry: "web/embed/main.ts",
      formats: ["iife"],
      name: "yose",
      fileName: () => "yose-embed.js",
      cssFileName: "yose-embed",
    },
  },
});
