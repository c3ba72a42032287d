import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

const SUFFIX = "?packed";

/**
 * `import text from "./file?packed"` gives the file gzipped, in base64. Base64 of the bare bytes
 * would hide their repeats from the server's compression, and cost a third more to download.
 */
export function packedImport(): Plugin {
  return {
    name: "packed-import",
    enforce: "pre",
    load: {
      filter: { id: /\?packed$/ },
      async handler(id) {
        const file = id.slice(0, -SUFFIX.length);
        this.addWatchFile(file);
        return `export default "${gzipSync(await readFile(file), { level: 9 }).toString("base64")}"`;
      },
    },
  };
}
