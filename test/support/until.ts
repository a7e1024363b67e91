import { setTimeout as pause } from "node:timers/promises";

/** What takes this long is not coming, however busy the machine is. */
export const NEVER_COMING_MS = 120_000;

/** Waits until `check` gives something true. */
export async function until(check: () => Promise<unknown>, what: string) {
  const end = Date.now() + NEVER_COMING_MS;
  while (!(await check())) {
    if (Date.now() > end) throw new Error(`Waited in vain for ${what}`);
    await pause(50);
  }
}
