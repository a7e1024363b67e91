import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { scratch } from "./command";
import { zipOf } from "./files";
import { ROOT } from "./paths";

/** A file of the repository. */
export const source = (file) => readFileSync(path.join(ROOT, file), "utf8");

/** A model-written solution. */
export const solution = (name) => source(`test/fixtures/class/correct/${name}`);

/** A name that a page, a spreadsheet and a terminal must all keep as text. */
export const HOSTILE = "=1+1 <img src=x onerror=alert(1)>\u001b[2J";

/** Our own game, a copy of it in Python with other names, a faulty game, and what goes wrong. */
export const CLASS_ZIP = zipOf({
  "6B/Ada/main.ts": source("main.ts"),
  "6B/Ada/main.py": source("main.py"),
  "6B/Ada/README.md": source("memory/README.md"),
  "6B/Zoé.zip": zipOf({ "jeu.py": source("main.py").replaceAll("presses", "appuis") }),
  [`6B/${HOSTILE}.ts`]: solution("handlers.ts").replace('"Bye"', '"<b>Ciao</b>"'),
  "6B/Tom.zip": "PK",
  "6B/list.xlsx": "",
});

/** A new folder with these files in it. */
export function folderWith(files: Record<string, string | Uint8Array>) {
  const folder = scratch();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}
