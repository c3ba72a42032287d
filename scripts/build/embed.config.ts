import { defineConfig, type Plugin } from "vite";
import { packedImport } from "./packed-import.ts";

/** Moves the CSS into the script, which hands it to each shadow root. */
function bundledCss(): Plugin {
  return {
    name: "bundled-css",
    enforce: "post",
    generateBundle(_, bundle) {
      const { "yose-embed.js": script, "yose-embed.css": style } = bundle;
      if (script?.type !== "chunk" || style?.type !== "asset") this.error("A file is missing.");
      script.code = script.code.replace("BUNDLED_CSS", () => JSON.stringify(String(style.source)));
      delete bundle[style.fileName];
      // A classic script is read in the encoding of the page that loads it, whatever that is.
      script.code = script.code.replace(
        /[\u0080-\uffff]/g,
        (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
      );
    },
  };
}

// dist/yose-embed.js: a classic script, since a module from another origin would need CORS.
export default defineConfig({
  plugins: [packedImport(), bundledCss()],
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
