// Views and pages are found by their folders, so that nothing in the site lists them.

import { existsSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { Plugin } from "esbuild";
import { ROOT, type PageBuild } from "./page-build";

const SOURCES = path.join(ROOT, "web", "src");

/** Every page, by name, with what it asks of the build. */
export function findPages(): Map<string, PageBuild> {
  const load = createRequire(__filename);
  const buildOf = (name: string): PageBuild => {
    const file = path.join(SOURCES, "pages", name, "build.ts");
    return existsSync(file) ? load(file).pageBuild : {};
  };
  return new Map(foldersWith("pages", "entry.tsx").map((name) => [name, buildOf(name)]));
}

/** Writes the modules "found:games" and "found:pages", the second with these pages. */
export function foundModules(pages: readonly string[]): Plugin {
  const views = foldersWith("games", "index.tsx").map(
    (name) => `"${name}": () => import("./games/${name}")`,
  );
  const modules: Record<string, string> = {
    "found:games": [
      table("CARDS", foldersWith("games", "card.tsx"), "Card", (name) => `./games/${name}/card`),
      `export const VIEWS = { ${views.join()} };`,
    ].join("\n"),
    "found:pages": table("PAGES", pages, "entry", (name) => `./pages/${name}/entry`),
  };
  return {
    name: "found",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^found:/ }, ({ path }) => ({ path, namespace: "found" }));
      onLoad({ filter: /./, namespace: "found" }, ({ path }) => ({
        contents: modules[path],
        resolveDir: SOURCES,
      }));
    },
  };
}

/** The code of an object that holds, for each folder, one export of a file in it. */
function table(
  constant: string,
  names: readonly string[],
  member: string,
  fileOf: (name: string) => string,
): string {
  const imports = names.map((name, i) => `import { ${member} as _${i} } from "${fileOf(name)}";`);
  const entries = names.map((name, i) => `"${name}": _${i}`);
  return `${imports.join("\n")}\nexport const ${constant} = { ${entries.join()} };`;
}

function foldersWith(parent: string, file: string): string[] {
  const folder = path.join(SOURCES, parent);
  return readdirSync(folder)
    .filter((name) => existsSync(path.join(folder, name, file)))
    .sort();
}
