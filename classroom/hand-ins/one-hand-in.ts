// Tells one student's files from a class, when either may have been given.

import { isZipName } from "../../common/input-files";
import { couldBeHandIn, hasProgram, projectAmong } from "./entry-kinds";
import { extensionOf, formOf, isKind, isProjectFile, isReadme } from "./file-kinds";
import { groupBy, pathsOf, type Entry } from "./file-tree";
import { isCommonName, projectName, withoutDownloadNumber } from "./names";
import type { Known, Pile } from "./sorting";

/** A folder or a zip that is named after a class, and not after a student. */
const OF_A_CLASS = /^(\d\w{0,3}$|(classe?|export|rendus|submissions)(?!\p{L}))/iu;

/** Whether these entries hold a single program, and nothing that could be another student's. */
export function isOneHandIn(entries: readonly Entry[], known: Known): boolean {
  const project = projectAmong(entries, known);
  const mains = entries.filter((entry) => project.includes(entry) || isProjectFile(entry.path));
  const rest = entries.filter((entry) => !mains.includes(entry) && couldBeHandIn(entry, known));
  const programs = rest.filter((entry) => hasProgram(entry, known));
  if (!entries.some((entry) => hasProgram(entry, known))) return false;
  if (areRivals(programs, mains, known)) return false;

  // From here, only a file that may bear a student's name leaves any doubt.
  const signed = programs.filter(({ name }) => !isCommonName(name));
  const [first] = signed;
  if (!first) return true;
  if (signed.some((entry) => entry.isFolder || titleOf(entry) !== titleOf(first))) return false;
  const hasReadme = entries.some(({ path }) => isReadme(path));
  const goesWithReadme = (entry: Entry): boolean => isCommonName(entry.name) || isPictures(entry);
  return rest.every(
    (entry) => titleOf(entry) === titleOf(first) || (hasReadme && goesWithReadme(entry)),
  );
}

/** Whether two of them are programs of one form, under different names. */
function areRivals(programs: readonly Entry[], mains: readonly Entry[], known: Known): boolean {
  const files = programs.flatMap((entry) =>
    entry.paths.flatMap((path) => {
      const form = formOf(path, known);
      return form === undefined
        ? []
        : { form, extension: extensionOf(path), title: titleOf(entry) };
    }),
  );
  const ofMains = mains.map(({ path }) => extensionOf(path));
  const byForm = [...groupBy(files, ({ form }) => form).values()];
  return (
    files.some(({ extension }) => ofMains.includes(extension)) ||
    byForm.some((same) => same.some(({ title }) => title !== same[0].title))
  );
}

function titleOf({ name }: Entry): string {
  return projectName(withoutDownloadNumber(name));
}

/** These entries as one student's. `above` holds the folders around them, the nearest first. */
export function asOneHandIn(
  entries: readonly Entry[],
  above: readonly Entry[],
  known: Known,
): Pile {
  const programs = entries.filter((entry) => hasProgram(entry, known));
  const head = programs.find(({ path }) => !isProjectFile(path)) ?? programs[0] ?? entries[0];
  const own = withoutDownloadNumber(head?.name ?? "");
  const isAlone = entries.every(({ name }) => withoutDownloadNumber(name) === own);
  const isSigned = isAlone && !isCommonName(own) && !(above[0] && isSignedZip(above[0]));
  const folder = isSigned ? undefined : namingFolder(above);
  const name = folder ? withoutDownloadNumber(folder.name) : own;
  const isUnsure = isAlone
    ? entries.some((entry) => entry.name !== head?.name)
    : hasSeveralTitles(entries, known);
  const namedBy = folder ? "folder" : "file";
  return { name, student: name, namedBy, paths: pathsOf(entries), isUnsure };
}

/** Whether people, and not tools, gave several names to what could each be a hand-in. */
function hasSeveralTitles(entries: readonly Entry[], known: Known): boolean {
  const project = projectAmong(entries, known);
  const titled = entries.filter(
    (entry) =>
      couldBeHandIn(entry, known) &&
      !project.includes(entry) &&
      !isProjectFile(entry.path) &&
      !isPictures(entry),
  );
  return new Set(titled.map(titleOf)).size > 1;
}

function isPictures({ paths }: Entry): boolean {
  return paths.every((path) => isKind(path, "picture"));
}

/** The nearest folder whose name may be a student's, or the zip that holds it. */
function namingFolder(above: readonly Entry[]): Entry | undefined {
  const at = above.findIndex(({ name }) => !isCommonName(name) && !OF_A_CLASS.test(name));
  return above.slice(at, at + 2).find(isSignedZip) ?? above[at];
}

function isSignedZip({ fullName, name }: Entry): boolean {
  return isZipName(fullName) && !isCommonName(name) && !OF_A_CLASS.test(name);
}
