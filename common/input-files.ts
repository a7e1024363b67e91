// The files that a teacher gives, from a disk or dropped on a page. A zip counts as a folder.

import { fail, ok, type Result } from "./result";
import { withoutDirection } from "./typography";
import { readZip } from "./zip";

/** The bytes in what the limits call a megabyte. */
export const MEGABYTE = 1024 * 1024;

/** The most that can be given at once. */
export const INPUT_LIMITS = {
  files: 50_000,
  /** Of all the zips together, which stay in memory, packed. */
  zipMegabytes: 1000,
  /** Of one zip, once unpacked. */
  unpackedMegabytes: 4000,
  /** Zips within zips. */
  depth: 4,
} as const;

/** No system makes a longer path, so a zip that has one is not sound. */
const MAX_PATH_LENGTH = 4096;

/** Why a file, or the zip or folder that it is, cannot be read. */
export type InputProblem =
  | { readonly code: "damaged" | "encrypted" | "unsupported" | "unreadable" }
  | { readonly code: "tooLarge" | "tooManyFiles" | "tooDeep"; readonly limit: number };

/** A file that has not been read yet. */
export interface InputFile {
  /** With `/` between folders, from the name of what was given: "6B.zip/ada/game.hex". */
  readonly path: string;
  readonly size: number;
  read(): Promise<Result<Uint8Array, InputProblem>>;
}

/** A file that only gives a problem. It is kept among the others, so that it gets reported. */
export function brokenFile(path: string, problem: InputProblem): InputFile {
  return { path, size: 0, read: () => Promise.resolve(fail(problem)) };
}

/** An empty folder, which is listed so that it gets reported. Its path ends with "/". */
export function emptyFolder(path: string): InputFile {
  return { path: `${path}/`, size: 0, read: () => Promise.resolve(ok(new Uint8Array())) };
}

/** A file's bytes. One that is larger than the limit is refused without being read. */
export function readAtMost(
  file: InputFile,
  megabytes: number,
): Promise<Result<Uint8Array, InputProblem>> {
  if (file.size <= megabytes * MEGABYTE) return file.read();
  return Promise.resolve(fail({ code: "tooLarge", limit: megabytes }));
}

/** Whether a name is a zip's. Its bytes would not tell, as an Office document is a zip too. */
export function isZipName(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** The last part of a path. */
export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** A name without its extension. */
export function stemOf(name: string): string {
  return name.replace(/(?<=[^/])\.[a-z\d]{1,6}$/i, "");
}

let collator: Intl.Collator | undefined;

/** Orders names as people do, "v2" before "v10", and the same way on every machine. */
export function compareNames(a: string, b: string): number {
  collator ??= new Intl.Collator("en", { numeric: true });
  return collator.compare(a, b) || Number(a > b) - Number(a < b);
}

/**
 * The files in the order of their paths, with each zip replaced by what it holds. No two have the same path.
 * A zip that cannot be opened stays as a file, whose `read` gives the reason. `breathe` is awaited after
 * each zip, so that a page can answer its user meanwhile.
 */
export async function unpackZips(
  given: readonly InputFile[],
  breathe?: () => Promise<void>,
): Promise<InputFile[]> {
  const { files, zipMegabytes, unpackedMegabytes, depth } = INPUT_LIMITS;
  const left = { files, bytes: zipMegabytes * MEGABYTE };

  async function open(zip: InputFile, level: number): Promise<InputFile[] | InputProblem> {
    if (level > depth) return { code: "tooDeep", limit: depth };
    if (zip.size > left.bytes) return { code: "tooLarge", limit: zipMegabytes };
    const bytes = await zip.read();
    if (!bytes.ok) return bytes.error;
    await breathe?.();
    const limits = { files: left.files, bytes: unpackedMegabytes * MEGABYTE };
    const listed = await readZip(bytes.value, limits, { folders: true });
    if (!listed.ok) {
      if (listed.error.code === "damaged") return listed.error;
      return listed.error.code === "tooManyFiles"
        ? { code: "tooManyFiles", limit: files }
        : { code: "tooLarge", limit: unpackedMegabytes };
    }
    if (listed.value.some(({ path }) => path.length > MAX_PATH_LENGTH)) return { code: "damaged" };
    left.bytes -= zip.size;
    left.files -= listed.value.length;
    const isFilled = new Set(listed.value.flatMap(({ path }) => foldersAbove(path)));
    const entries = listed.value
      .filter(({ path }) => !isFilled.has(path))
      .map((entry) => ({ ...entry, path: `${zip.path}/${entry.path}` }));
    return entries.length > 0 ? unpack(entries, level + 1) : [emptyFolder(zip.path)];
  }

  async function unpack(some: readonly InputFile[], level: number): Promise<InputFile[]> {
    const found: InputFile[][] = [];
    for (const file of some.toSorted((a, b) => compareNames(a.path, b.path))) {
      const opened = isZipName(file.path) ? await open(file, level) : [file];
      found.push(Array.isArray(opened) ? opened : [brokenFile(file.path, opened)]);
    }
    return found.flat();
  }

  return withPlainPaths(await unpack(given, 1));
}

/** Gives each file a path of its own, without the marks that would reorder the text around it. */
function withPlainPaths(files: readonly InputFile[]): InputFile[] {
  const taken = new Set<string>();
  let repeats = 1;
  return files.flatMap((file) => {
    const plain = withoutDirection(file.path);
    if (plain.endsWith("/") && taken.has(plain)) return [];
    const stem = stemOf(plain);
    let path = plain;
    while (taken.has(path)) path = `${stem}(${repeats++})${plain.slice(stem.length)}`;
    taken.add(path);
    return { ...file, path };
  });
}

/** "a/" and "a/b/", for "a/b/c" as for "a/b/c/". */
function foldersAbove(path: string): string[] {
  return Array.from(path.matchAll(/\/(?!$)/g), ({ index }) => path.slice(0, index + 1));
}
