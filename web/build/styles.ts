import { readFile } from "node:fs/promises";
import { transform, type Plugin } from "esbuild";
import { FOR_BROWSERS } from "./page-build";

/** Has a game's or a page's style sheet come with its script. The others make the site's one sheet. */
export const STYLES_WITH_THEIR_SCRIPTS: Plugin = {
  name: "styles-with-their-scripts",
  setup({ onLoad }) {
    onLoad(
      { filter: /web[\\/]src[\\/](games|pages|exercises|coding)[\\/].*\.css$/ },
      async ({ path }) => {
        const options = { ...FOR_BROWSERS, loader: "css", sourcefile: path } as const;
        const { code, warnings } = await transform(await readFile(path, "utf8"), options);
        const style = `document.head.appendChild(document.createElement("style"))`;
        return {
          contents: `${style}.textContent = ${JSON.stringify(code)};`,
          loader: "js",
          warnings,
        };
      },
    );
  },
};
