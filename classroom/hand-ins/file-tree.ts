import type { InputFile } from "../../common/input-files";
import { plainName, programKind } from "./file-kinds";

/** No class lies this deep, so a folder there is not looked into for students. It keeps its files. */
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
  /** Every file in it, at any depth. For a file, itself. */
  readonly files: readonly InputFile[];
}

/** The files and folders that lie directly in a folder, whose own path ends with "/". */
export function entriesOf(files: readonly InputFile[], folder = "", depth = 0): Entry[] {
  const byPath = groupBy(files, ({ path }) => {
    const end = path.indexOf("/", folder.length);
    return end < 0 ? path : path.slice(0, end + 1);
  });
  byPath.delete(folder);
  return [...byPath].flatMap(([path, inside]) => {
    const isFolder = path.endsWith("/");
    const fullName = path.slice(folder.length).replace("/", "");
    const entry = { fullName, name: plainName(fullName, isFolder), path, isFolder };
    // A zip can hold two files with one path.
    if (!isFolder) return inside.map((file) => ({ ...entry, children: [], files: [file] }));
    const children = depth < MAX_DEPTH ? entriesOf(inside, path, depth + 1) : [];
    return { ...entry, children, files: inside };
  });
}

/** Whether an entry is a program, or holds one. */
export function hasProgram({ files }: Entry): boolean {
  return files.some(({ path }) => programKind(path) !== undefined);
}

/** The deepest folder that holds all these files, with its final "/". */
export function sharedFolder(files: readonly InputFile[]): string {
  let folder = folderOf(files[0]?.path ?? "");
  while (files.some(({ path }) => !path.startsWith(folder))) folder = folderOf(folder.slice(0, -1));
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
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return groups;
}
