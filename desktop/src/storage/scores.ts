import { renameSync } from "node:fs";
import * as v from "valibot";
import { fail, ok, type Result } from "../../../games/core/result";
import { makeFolder, problemOf, readWhole, uniqueId, writeWhole, type FileProblem } from "./files";
import { inHome } from "./home";
import { decodeText, parseJson, readableJson } from "../../../games/core/text";

const FORMAT = "recre-scores";
const VERSION = 1;
const MAX_MEGABYTES = 64;

/** The result of one game. */
export interface Score {
  readonly game: string;
  /** The settings that make games comparable. Each set of them has its own table. */
  readonly settings: Readonly<Record<string, unknown>>;
  readonly score: number;
  readonly status: "won" | "lost";
  readonly tally: Readonly<Record<string, number>>;
  readonly assisted: boolean;
  readonly seed: string;
  readonly name?: string;
  /** In ISO 8601. */
  readonly date: string;
}

/** Every score, and where a damaged file was moved if there was one. */
export interface ScoreBook {
  readonly scores: readonly Score[];
  readonly setAside?: string;
}

/** Why scores cannot be read or written. */
export type ScoresProblem =
  | FileProblem
  | { readonly code: "damagedScores"; readonly file: string }
  | { readonly code: "newer"; readonly file: string; readonly version: number };

/** Reads the scores, and changes nothing. Writes are atomic, so this needs no lock. */
export function readScores(): Result<readonly Score[], ScoresProblem> {
  const file = inHome("scores.json");
  const bytes = readWhole(file, MAX_MEGABYTES);
  if (!bytes.ok && bytes.error.code === "tooLarge") return fail({ code: "damagedScores", file });
  if (!bytes.ok) return bytes.error.code === "missing" ? ok([]) : bytes;

  const data = parseJson(decodeText(bytes.value));
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), data)) {
    return fail({ code: "newer", file, version: data.version });
  }
  const score = v.object({
    game: v.string(),
    settings: v.record(v.string(), v.unknown()),
    score: v.number(),
    status: v.picklist(["won", "lost"]),
    tally: v.record(v.string(), v.number()),
    assisted: v.boolean(),
    seed: v.string(),
    name: v.optional(v.string()),
    date: v.pipe(
      v.string(),
      v.check((date) => !Number.isNaN(Date.parse(date))),
    ),
  });
  const shape = v.object({
    format: v.literal(FORMAT),
    version: v.literal(VERSION),
    scores: v.array(score),
  });
  return v.is(shape, data) ? ok(data.scores) : fail({ code: "damagedScores", file });
}

/**
 * Adds scores to the file, under a lock, so that two games that end at once both count. A damaged
 * file is set aside first; one from a newer version is left alone.
 */
export async function addScores(
  added: readonly Score[],
): Promise<Result<ScoreBook, ScoresProblem>> {
  const file = inHome("scores.json");
  const folder = makeFolder(inHome());
  if (!folder.ok) return folder;
  try {
    const release = await lock(file);
    try {
      return append(file, added);
    } finally {
      await release().catch(() => undefined);
    }
  } catch (error) {
    return fail(problemOf(error, file, "noFolder"));
  }
}

function append(file: string, added: readonly Score[]): Result<ScoreBook, ScoresProblem> {
  const old = readScores();
  if (!old.ok && old.error.code !== "damagedScores") return old;
  const setAside = old.ok ? undefined : inHome(`scores.damaged-${uniqueId()}.json`);
  if (setAside) renameSync(file, setAside);
  const scores = [...(old.ok ? old.value : []), ...added];
  const written = writeWhole(
    file,
    readableJson({ format: FORMAT, version: VERSION, scores }),
    MAX_MEGABYTES,
  );
  return written.ok ? ok({ scores, setAside }) : written;
}

// A lock that a killed game left behind is taken over after STALE_MS, well within the tries.
const STALE_MS = 5000;
const TRIES = 300;
const MEAN_WAIT_MS = 50;

async function lock(file: string): Promise<() => Promise<void>> {
  // Loaded here, because it is slow to load and only the end of a game needs it.
  const lockfile = await import("proper-lockfile");
  const options = { realpath: false, stale: STALE_MS, onCompromised: () => undefined };
  // The package's own retries would also wait on a read-only folder, where waiting cannot help.
  for (let tries = 1; ; tries++) {
    try {
      return await lockfile.lock(file, options);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED" || tries === TRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, 2 * MEAN_WAIT_MS * Math.random()));
    }
  }
}

/** The scores in tables, one for each game and settings, each with its best score first. */
export function rankScores(scores: readonly Score[]): Score[][] {
  const tables = new Map<string, Score[]>();
  for (const score of scores) {
    const key = JSON.stringify([score.game, Object.entries(score.settings).sort()]);
    const table = tables.get(key) ?? [];
    table.push(score);
    tables.set(key, table);
  }
  return [...tables.values()].map((table) => {
    return table.sort((a, b) => b.score - a.score || Number(a.assisted) - Number(b.assisted));
  });
}
