// Copies of the built site. One replaces an earlier copy, and never anything else.

import * as fs from "node:fs";
import path from "node:path";
import { fail, ok, type Result } from "../../../common/result";
import type { StoreProblem } from "../../../games/core/storage/store";
import { problemOf, writeWhole } from "./files";

/** What was written. */
export interface Copied {
  /** The file to open. */
  readonly page: string;
  readonly files: number;
  readonly bytes: number;
}

/** Why the site cannot be written there. */
export type CopyProblem = StoreProblem | { readonly code: "wouldReplace"; readonly file: string };

const PAGE = "index.html";
const SCRIPTS = "app";

// How our own files start, as web/build writes them.
const OUR_PAGE = '<meta name="generator" content="Récré">';
const OUR_SCRIPT = "recre.define(";
const OUR_SHEET = /^site-[0-9A-F]{8}\.css$/;

/** Writes the site that is one file. */
export function copySingleFile(source: string, file: string): Result<Copied, CopyProblem> {
  return attempt(file, () => {
    if (fs.existsSync(file) && !isOurs(file, OUR_PAGE)) return fail({ code: "wouldReplace", file });
    const text = fs.readFileSync(source, "utf8");
    const written = writeWhole(file, text, Infinity);
    return written.ok ? ok({ page: file, files: 1, bytes: Buffer.byteLength(text) }) : written;
  });
}

/** Writes the site into a folder. Where two sources have a file of the same name, the last wins. */
export function copySiteFolder(
  sources: readonly string[],
  folder: string,
): Result<Copied, CopyProblem> {
  return attempt(folder, () => {
    const files = new Map(
      sources.flatMap((source) => filesIn(source).map((name) => [name, path.join(source, name)])),
    );
    const page = path.join(folder, PAGE);
    const taken = [...files.keys()].find((name) => fs.existsSync(path.join(folder, name)));
    if (taken && !(fs.existsSync(page) && isOurs(page, OUR_PAGE))) {
      return fail({ code: "wouldReplace", file: path.join(folder, taken) });
    }

    fs.mkdirSync(folder, { recursive: true });
    // The page goes first: if the copy is cut short, the next one knows the folder as ours.
    let bytes = 0;
    for (const [name, source] of [...files].sort(
      ([a], [b]) => Number(b === PAGE) - Number(a === PAGE),
    )) {
      const content = fs.readFileSync(source);
      fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
      fs.writeFileSync(path.join(folder, name), content);
      bytes += content.length;
    }
    // An earlier copy's scripts must go, as they may hold the solution.
    for (const name of filesIn(path.join(folder, SCRIPTS))) {
      const file = path.join(folder, SCRIPTS, name);
      if (files.has(path.join(SCRIPTS, name))) continue;
      if (OUR_SHEET.test(name) || isOurs(file, OUR_SCRIPT)) fs.rmSync(file);
    }
    return ok({ page, files: files.size, bytes });
  });
}

function attempt(
  file: string,
  work: () => Result<Copied, CopyProblem>,
): Result<Copied, CopyProblem> {
  try {
    return work();
  } catch (error) {
    const { code, path: where = file } = error as NodeJS.ErrnoException;
    // A file stands where a folder is needed.
    if (code === "EEXIST") return fail({ code: "wouldReplace", file: where });
    return fail(problemOf(error, file, "noFolder"));
  }
}

function filesIn(folder: string): string[] {
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => fs.lstatSync(path.join(folder, name)).isFile());
}

function isOurs(file: string, mark: string): boolean {
  const start = Buffer.alloc(256);
  const handle = fs.openSync(file, "r");
  try {
    const length = fs.readSync(handle, start);
    return length === 0 || start.includes(mark);
  } finally {
    fs.closeSync(handle);
  }
}
