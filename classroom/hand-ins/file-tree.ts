import { isZipName, stemOf } from "../../common/input-files";
import { splitName } from "./file-kinds";

/** No class lies this deep, so a folder there is not looked into. It keeps its files. */
const MAX_DEPTH = 30;

/** A file or a folder. A zip is a folder. */
export interface Entry {
  /** As it is on the disk. */
  readonly fullName: string;
  /** Without its extension. */
  readonly name: string;
  readonly path: string;
  readonly isFolder: boolean;
  readonly children: readonly Entry[];
  /** Of every file in it, at any depth. For a file, its own. */
  readonly paths: readonly string[];
}

/** The files and folders that lie directly in a folder, whose own path ends with "/". */
export function entriesOf(all: readonly string[], folder = "", depth = 0): Entry[] {
  const byPath = groupBy(all, (path) => {
    const end = path.indexOf("/", folder.length);
    return end < 0 ? path : path.slice(0, end + 1);
  });
  byPath.delete(folder);
  return [...byPath].map(([path, paths]) => {
    const isFolder = path.endsWith("/");
    const fullName = path.slice(folder.length).replace("/", "");
    const folderName = isZipName(fullName) ? stemOf(fullName) : fullName;
    const name = isFolder ? folderName : splitName(fullName).stem;
    const children = isFolder && depth < MAX_DEPTH ? entriesOf(paths, path, depth + 1) : [];
    return { fullName, name, path, isFolder, children, paths };
  });
}

/** The paths of all the files in these entries. */
export function pathsOf(entries: readonly Entry[]): string[] {
  return entries.flatMap(({ paths }) => paths);
}

/** The deepest folder that holds all these files, with its final "/". */
export function sharedFolder(paths: readonly string[]): string {
  let folder = folderOf(paths[0] ?? "");
  while (paths.some((path) => !path.startsWith(folder))) folder = folderOf(folder.slice(0, -1));
  return folder;
}

/** The folder that holds a file, with its final "/". */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** Items by their key, in their own order. Node 20 lacks `Map.groupBy`. */
export function groupBy<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item) => Key,
): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
