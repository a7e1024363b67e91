import { readdirSync, realpathSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { brokenFile, emptyFolder, INPUT_LIMITS, type InputFile } from "../../../common/input-files";
import { fail, ok, type Result } from "../../../common/result";
import { isLitter } from "../../../common/zip";

/** A file that lies on the disk. */
export interface DiskFile extends InputFile {
  /** Where it really is, past any link. A folder, or what cannot be reached, has none. */
  readonly realPath?: string;
}

/** Why a path gives no files. */
export interface PathProblem {
  readonly code: "missing" | "tooManyFiles";
  readonly file: string;
}

/**
 * The files at these paths, and in their folders, not read yet. An empty folder is listed too.
 * A path that is given twice counts once.
 */
export function listFiles(paths: readonly string[]): Result<DiskFile[], PathProblem> {
  const files: DiskFile[] = [];
  const labels = labelsOf(paths);
  const given = new Set<string>();
  for (const [i, file] of paths.entries()) {
    if (!exists(file)) return fail({ code: "missing", file });
    if (given.has(path.resolve(file))) continue;
    given.add(path.resolve(file));
    for (const found of walk(file, labels[i] ?? file, [])) {
      if (files.push(found) > INPUT_LIMITS.files) return fail({ code: "tooManyFiles", file });
    }
  }
  return ok(files);
}

function exists(file: string): boolean {
  try {
    return Boolean(statSync(file));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EACCES";
  }
}

/** Each path goes by its own name. Where two have the same, all start at the folder they share. */
function labelsOf(paths: readonly string[]): string[] {
  const full = paths.map((file) => path.resolve(file).split(path.sep).filter(Boolean));
  const names = full.map((parts) => parts.at(-1) ?? "root");
  if (new Set(names).size === new Set(full.map(String)).size) return names;
  const [first = []] = full;
  const shared = first.findIndex((part, i) => full.some((p) => p[i] !== part || !p[i + 1]));
  return full.map((parts) => parts.slice(shared).join("/"));
}

/** `above` holds the folders on the way here, so that a link back to one of them ends the walk. */
function* walk(file: string, label: string, above: readonly string[]): Generator<DiskFile> {
  const shown = label.normalize();
  try {
    const stats = statSync(file);
    const realPath = realpathSync.native(file);
    if (stats.isFile()) {
      const read: InputFile["read"] = () =>
        readFile(realPath).then(ok, () => fail({ code: "unreadable" }));
      yield { path: shown, size: stats.size, realPath, read };
    } else if (!above.includes(realPath)) {
      const names = readdirSync(file).filter((name) => !isLitter(name) && name !== "node_modules");
      if (names.length === 0) yield emptyFolder(shown);
      for (const name of names) {
        yield* walk(path.join(file, name), `${label}/${name}`, [...above, realPath]);
      }
    }
  } catch {
    yield brokenFile(shown, { code: "unreadable" });
  }
}
