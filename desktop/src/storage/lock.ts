import { rmSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import lockfile from "proper-lockfile";

// A lock that a killed game left behind is taken over after STALE_MS, well within the tries.
const STALE_MS = 5000;
const TRIES = 300;
const MEAN_WAIT_MS = 50;

/** Waits until no other process holds a file's lock, takes it, and gives the way to release it. */
export async function lock(file: string): Promise<() => Promise<void>> {
  const lockfilePath = `${file}.lock`;
  const options = {
    lockfilePath,
    realpath: false,
    stale: STALE_MS,
    onCompromised: () => undefined,
  };
  let seen: { date?: number; since: number } = { since: performance.now() };
  // The package's own retries would also wait on a read-only folder, where waiting cannot help.
  for (let tries = 1; ; tries++) {
    try {
      return await lockfile.lock(file, options);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED" || tries === TRIES) throw error;
    }
    // The package tells a dead lock by its date, and a file server's clock can put that in the
    // future. But a live holder keeps changing the date, so one that stands still is dead too.
    const date = statSync(lockfilePath, { throwIfNoEntry: false })?.mtimeMs;
    if (date !== seen.date) seen = { date, since: performance.now() };
    else if (performance.now() - seen.since > STALE_MS) {
      rmSync(lockfilePath, { recursive: true, force: true });
    }
    await sleep(2 * MEAN_WAIT_MS * Math.random());
  }
}
