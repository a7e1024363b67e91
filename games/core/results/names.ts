import { baseName, stemOf } from "../../../common/input-files";

/**
 * A name for each of these files, such as a teacher would call it: its own without the extension,
 * or else its folder's, or else as much of its path as tells it from the others.
 */
export function namesOf(paths: readonly string[], reserved: readonly string[] = []): string[] {
  const folderOf = (path: string): string => path.split("/").at(-2) ?? "";
  const ways = [(path: string): string => stemOf(baseName(path)), folderOf, baseName];
  const taken = new Set(["", ...reserved]);
  const names = new Map<string, string>();
  for (const way of ways) {
    const counts = new Map<string, number>();
    for (const name of paths.map(way)) counts.set(name, (counts.get(name) ?? 0) + 1);
    for (const path of paths) {
      const name = way(path);
      if (names.has(path) || counts.get(name) !== 1 || taken.has(name)) continue;
      names.set(path, name);
      taken.add(name);
    }
  }
  return paths.map((path) => names.get(path) ?? path);
}

const MAX_FILE_WORD = 40;

/** A user's text as part of a file's name: its letters and digits, with dashes between words. */
export function fileWord(text: string): string {
  const words = text.normalize("NFC").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...words.join("-")].slice(0, MAX_FILE_WORD).join("");
}
