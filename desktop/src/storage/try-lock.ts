// A lock that never waits. The package behind lock.ts is too slow to load before every game.

import { mkdirSync, rmdirSync, statSync } from "node:fs";
import { errorCode } from "./error-code";

// It is held for one write, so one that is this old was left by a game that was killed.
const STALE_MS = 60_000;

/** Takes a lock by making a folder, which only one process can do. Gives its release. */
export function tryLock(folder: string): (() => void) | undefined {
  const release = (): void => {
    try {
      rmdirSync(folder);
    } catch {
      // It is gone already, or could never be made.
    }
  };
  try {
    const made = statSync(folder, { throwIfNoEntry: false })?.mtimeMs;
    if (made !== undefined && Date.now() - made > STALE_MS) release();
    mkdirSync(folder);
  } catch (error) {
    // Where no folder can be made, no file can, and the write that follows says why.
    if (errorCode(error) === "EEXIST") return undefined;
  }
  return release;
}
