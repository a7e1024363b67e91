// The scores in a store.

import { isSameResult } from "../ranking";
import { fail, ok, type Result } from "../../../common/result";
import { makeScores, parseScores, type BadScores, type Score } from "./score-format";
import { uniqueId, type Store, type StoreProblem } from "./store";

const NAME = "scores.json";

/** Every score, and where a damaged file was moved if there was one. */
export interface ScoreBook {
  readonly scores: readonly Score[];
  readonly setAside?: string;
}

/** Why scores cannot be read or written. */
export type ScoresProblem = StoreProblem | BadScores;

/** Reads the scores, and changes nothing. Writes are atomic, so this needs no lock. */
export function readScores(store: Store): Result<readonly Score[], ScoresProblem> {
  const file = store.locate(NAME);
  const text = store.read(NAME);
  if (text.ok) return parseScores(text.value, file);
  if (["tooLarge", "notUtf8"].includes(text.error.code))
    return fail({ code: "damagedScores", file });
  return text.error.code === "missing" ? ok([]) : text;
}

/** Reads the scores, after setting a damaged file aside. */
export async function openScores(store: Store): Promise<Result<ScoreBook, ScoresProblem>> {
  const read = readScores(store);
  if (read.ok) return ok({ scores: read.value });
  return read.error.code === "damagedScores" ? addScores(store, []) : read;
}

/**
 * Adds the scores that are not there yet, and takes out `replaced`, under a lock, so that two games
 * that end at once both count. A damaged file is set aside first; one from a newer version is left alone.
 */
export function addScores(
  store: Store,
  added: readonly Score[],
  replaced?: Score,
): Promise<Result<ScoreBook, ScoresProblem>> {
  return store.withLock(NAME, (): Result<ScoreBook, ScoresProblem> => {
    const old = readScores(store);
    if (!old.ok && old.error.code !== "damagedScores") return old;
    const aside = old.ok ? undefined : `scores.damaged-${uniqueId()}.json`;
    const moved = aside ? store.rename(NAME, aside) : ok(null);
    if (!moved.ok) return moved;
    const known = old.ok
      ? old.value.filter((each) => !replaced || !isSameResult(each, replaced))
      : [];
    const isNew = (score: Score): boolean => !known.some((each) => isSameResult(each, score));
    const scores = [...known, ...added.filter(isNew)];
    const written = store.write(NAME, makeScores(scores));
    return written.ok ? ok({ scores, setAside: aside && store.locate(aside) }) : written;
  });
}
