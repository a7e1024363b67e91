import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { transformSync } from "esbuild";
import { convertSources } from "../../../../memory/toolchain/convert";
import { isPictureOf, PICTURE_FILE } from "../../../../memory/toolchain/picture-file";
import { readProjectFile } from "../../../../memory/toolchain/project";
import { Compilation } from "../../../../microbit/makecode/compile/compilation";
import { parseConfig } from "../../../../microbit/makecode/config";
import { makeArticle } from "../../../build/article";
import { simulatorOnly } from "../../../build/engines";
import {
  bundleScript,
  readText,
  ROOT,
  type Asset,
  type PageBuild,
} from "../../../build/page-build";

const HEX = "built/binary.hex";
const READMES = { en: "memory/README.md", fr: "memory/README.fr.md" };

/** The worker that holds the compiled game, and the files of the solution. */
export const pageBuild: PageBuild = {
  inSingleFile: true,
  async assets() {
    const source = readProjectFile("main.ts");
    const board = await bundleScript("web/src/pages/memory/worker.ts", {
      define: { GAME: JSON.stringify(withoutNames(compiled(source))) },
      plugins: [simulatorOnly()],
    });
    return { board, ...(await solution(source)) };
  },
};

function compiled(source: string): string {
  const files = { "main.ts": source };
  return new Compilation(
    { files },
    parseConfig(readProjectFile("pxt.json")),
    "main.ts",
  ).javascript();
}

/** MakeCode's output names every function and variable of main.ts, which is homework. */
function withoutNames(javascript: string): string {
  const withoutDebugging = javascript
    .replace(/^(\w+\.info) = .*$/gm, "$1 = {};")
    .replace(/^(const breakpoints = setupDebugger\(\d+), .*$/m, "$1, [])");
  // The code is one expression, which a minifier would drop if nothing used it.
  const { code } = transformSync(`game=${withoutDebugging}`, {
    minify: true,
    mangleProps: /___\d+$/,
  });
  return code.trim().replace(/^game=|;$/g, "");
}

async function solution(source: string): Promise<Record<string, Asset>> {
  if (!existsSync(path.join(ROOT, HEX))) {
    console.warn(`The site gets no solution, since ${HEX} is missing. "npm run build" makes both.`);
    return {};
  }
  const picture = readFileSync(PICTURE_FILE);
  // Only a note: a pupil who changes the game need not have a browser that we can drive.
  if (!isPictureOf(picture, source)) {
    console.warn(
      'memory/blocks.png shows an earlier main.ts. "npm run blocks-picture" redraws it.',
    );
  }
  const notices = readText("memory/hex-notices.txt");
  return {
    hex: { text: readText(HEX), licences: notices, isSolution: true },
    notices: { text: notices, isSolution: true },
    typescript: { text: source, isSolution: true },
    python: { text: (await convertSources(source))["main.py"], isSolution: true },
    "readme-en": { text: readText(READMES.en), isSolution: true },
    "readme-fr": { text: readText(READMES.fr), isSolution: true },
    "article-en": { text: makeArticle(READMES.en), isSolution: true },
    "article-fr": { text: makeArticle(READMES.fr), isSolution: true },
    blocks: { text: `data:image/png;base64,${picture.toString("base64")}`, isSolution: true },
  };
}
