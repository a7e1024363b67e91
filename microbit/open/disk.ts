// The thin layer for Node: a path becomes entries, and everything else is portable.
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { isLitter } from "../../common/zip";
import { OpenError } from "../makecode/problems";
import { checkCount, type Entry } from "../makecode/open/entries";

/** The file at a path, or the files of a folder. A pxt.json stands for its folder. */
export function entriesAt(given: string): Entry[] {
  const top = path.basename(given) === "pxt.json" ? path.dirname(given) : given;
  const stats = reading(given, () => statSync(top));
  if (stats.isFile()) return [entryOf(top, path.basename(top))];
  const entries: Entry[] = [];
  const folders = [""];
  // A link is neither a file nor a folder here, so a hand-in cannot point at the teacher's files.
  for (const folder of folders) {
    const inside = path.join(top, folder);
    for (const item of reading(inside, () => readdirSync(inside, { withFileTypes: true }))) {
      if (isLitter(item.name) || item.name === "node_modules" || item.name[0] === ".") continue;
      if (item.isDirectory()) folders.push(`${folder}${item.name}/`);
      if (item.isFile()) entries.push(entryOf(path.join(inside, item.name), folder + item.name));
      checkCount(Math.max(entries.length, folders.length));
    }
  }
  return entries;
}

function entryOf(file: string, name: string): Entry {
  const { size } = reading(file, () => statSync(file));
  return { path: name, size, read: () => reading(file, () => readFileSync(file)) };
}

function reading<Value>(file: string, read: () => Value): Value {
  try {
    return read();
  } catch {
    throw new OpenError({ reason: "unreadable", file });
  }
}
