import { readFile } from "node:fs/promises";
import { transform, type Plugin } from "esbuild";
import { FOR_BROWSERS } from "./page-build";

// Those of the games, of the pages, and of what only some pages show.
const OWN_SHEETS =
  /web[\\/]src[\\/](games|pages|exercises|coding|microbit|ui[\\/](article|drop-zone))\b.*\.css$/;

/** Has such a style sheet come with its script. The others make the site's one sheet. */
export const STYLES_WITH_THEIR_SCRIPTS: Plugin = {
  name: "styles-with-their-scripts",
  setup({ onLoad }) {
    onLoad({ filter: OWN_SHEETS }, async ({ path }) => {
      const options = { ...FOR_BROWSERS, loader: "css", sourcefile: path } as const;
      const { code, warnings } = await transform(await readFile(path, "utf8"), options);
      const style = `document.head.appendChild(document.createElement("style"))`;
      return {
        contents: `${style}.textContent = ${JSON.stringify(code)};`,
        loader: "js",
        warnings,
      };
    });
  },
};
