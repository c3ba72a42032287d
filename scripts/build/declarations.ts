// Copies the declarations that the public API reaches from build/types to dist/types. Their imports
// get the ".js" that a consumer needs under Node's module resolution.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const RELATIVE_IMPORT = /(?<=from "|import\(")\.[^"]*/g;

rmSync("dist/types", { recursive: true, force: true });
const modules = new Set(["node"]);
for (const module of modules) {
  const text = readFileSync(`build/types/${module}.d.ts`, "utf8").replace(
    RELATIVE_IMPORT,
    (path) => {
      const isFolder = !existsSync(join("build/types", dirname(module), `${path}.d.ts`));
      const file = isFolder ? `${path}/index` : path;
      modules.add(join(dirname(module), file));
      return `${file}.js`;
    },
  );
  mkdirSync(join("dist/types", dirname(module)), { recursive: true });
  writeFileSync(`dist/types/${module}.d.ts`, text);
}
