// Two ways to time a program's answer: by the clock, or by the share of the computer that it had.

/** Calls `onEnd` when the seconds are up. It gives a function that stops it. */
export type Timer = (seconds: number, onEnd: () => void) => () => void;

/** Counts seconds as the clock does. */
export const clockTimer: Timer = (seconds, onEnd) => {
  const timeout = setTimeout(onEnd, 1000 * seconds);
  return () => clearTimeout(timeout);
};

const TICK_MS = 500;

/** However busy the computer, a program that hangs is given up at last. */
const LEAST_SHARE = 0.02;

/**
 * A timer that slows down on a busy computer: while a program can only have a quarter of a core,
 * a second counts for a quarter. Time in which the computer sleeps does not count at all.
 */
export function patientTimer(share: () => number = coreShare): Timer {
  return (seconds, onEnd) => {
    let leftMs = 1000 * seconds;
    const interval = setInterval(() => {
      leftMs -= TICK_MS * Math.max(LEAST_SHARE, share());
      if (leftMs > 0) return;
      clearInterval(interval);
      onEnd();
    }, TICK_MS);
    return () => clearInterval(interval);
  };
}

// Long enough for the system to have shared the core several times.
const PROBE_MS = 100;
const PROBE_EVERY_MS = 1000;
let latest = { share: 1, at: -Infinity };

/** The share of a core that a program gets just now, from 0 to 1. We find out by trying to use one. */
function coreShare(): number {
  const start = performance.now();
  if (start - latest.at < PROBE_EVERY_MS) return latest.share;
  const before = process.cpuUsage();
  let now = start;
  while (now - start < PROBE_MS) now = performance.now();
  const { user, system } = process.cpuUsage(before);
  latest = { share: Math.min(1, (user + system) / 1000 / (now - start)), at: now };
  return latest.share;
}
