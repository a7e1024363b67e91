// What the benchmarks share.

import { spawnSync } from "node:child_process";
import { RECRE } from "../pseudo-terminal";
import { HOME } from "../scratch-home";

/** One measured figure. `holds` is left out where there is no target. */
export interface Figure {
  readonly what: string;
  readonly value: string;
  readonly target?: string;
  readonly holds?: boolean;
}

process.env.RECRE_HOME = HOME;
// Extra certificates slow every start of Node, ours or not.
delete process.env.NODE_EXTRA_CA_CERTS;

/** The value under which this share of the values lie. */
export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

/** The figure of a task that may take this many seconds at most. */
export function secondsTaken(what: string, seconds: number, target: number): Figure {
  return {
    what,
    value: `${seconds.toFixed(1)} s`,
    target: `${target} s`,
    holds: seconds <= target,
  };
}

/** The figure of a time that must stay under a limit, in whole units. */
export function timeUnder(what: string, time: number, limit: number, unit: "ms" | "s"): Figure {
  const target = `under ${limit} ${unit}`;
  return { what, value: `${time.toFixed(0)} ${unit}`, target, holds: time < limit };
}

/** Runs the command to its end, and gives what it printed and how long it took. */
export function run(call: string): { output: string; seconds: number } {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, [RECRE, ...call.split(" ")], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new Error(`recre ${call}: ${stderr}`);
  return { output: stdout, seconds: (performance.now() - start) / 1000 };
}
