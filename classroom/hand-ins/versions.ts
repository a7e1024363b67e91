// Names alone decide which version is the last: dates change when files are copied, and the same
// files must always get the same mark.

import { extensionOf, splitName } from "./file-kinds";
import { entriesOf, groupBy, type Entry } from "./file-tree";
import { splitNumber, stampOn } from "./names";

/** Of one student's files, those that no later version replaces. One that is `chosen` is the last. */
export function lastVersions(
  paths: readonly string[],
  chosen: readonly string[],
  versionWord = "Version",
): string[] {
  function numbered({ name, fullName, isFolder }: Entry): { key: string; number: number } {
    const [, word, digits] = (isFolder && /^(\D+?) ?(\d+)$/.exec(name)) || [];
    if (word === versionWord) return { key: "/", number: Number(digits) };
    const stamp = isFolder ? undefined : stampOn(fullName);
    const { plain, number } = splitNumber(stamp ? splitName(stamp.rest).stem : name);
    // A zip that does not open is a file, and is still a version of one that does.
    const extension = isFolder ? "zip" : extensionOf(fullName);
    return { key: `${plain}.${extension}`, number: stamp?.order || number };
  }

  function lastIn(entries: readonly Entry[]): string[] {
    const all = entries.map((entry) => {
      const { key, number } = numbered(entry);
      const isChosen = chosen.some((path) => entry.paths.includes(path));
      return { entry, key, number: isChosen ? Infinity : number };
    });
    return [...groupBy(all, ({ key }) => key).values()].flatMap((versions) => {
      const last = Math.max(...versions.map(({ number }) => number));
      return versions.flatMap(({ entry, number }) => {
        if (number < last) return [];
        return entry.children.length > 0 ? lastIn(entry.children) : entry.paths;
      });
    });
  }

  return lastIn(entriesOf(paths));
}
