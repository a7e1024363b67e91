import type { Trial } from "../../../microbit/watch/trial";
import * as judges from "../../../classroom/judges/reason";
import { SEEDS } from "../explore/technique";
import type { Doubt, MemoryReason, Played } from "../reason";
import type { Criterion } from "../rubric";

/** A finding, before it is given the id of its criterion. */
export type Outcome = judges.Outcome<MemoryReason>;

/** What was done and seen, with the stretch of the trial that shows it. */
export interface Evidence extends Pick<Played, "action" | "expected" | "shown" | "seconds"> {
  readonly trial: Trial;
  readonly from?: number;
  readonly until?: number;
}

// A replay starts this many ms early, to show what was on the LEDs before the first press.
const LEAD_MS = 500;

/** It was seen to hold. */
export function holds({ action, expected, shown, seconds }: Evidence): Outcome {
  return { verdict: "pass", reason: played({ action, expected, shown, seconds }) };
}

/** It was seen not to hold. */
export function broken(evidence: Evidence): Outcome {
  return replayed("fail", evidence);
}

/** A person must look. */
export function doubtful(evidence: Evidence, doubt: Doubt): Outcome {
  return replayed("review", evidence, doubt);
}

/** A fault in another of this game's criteria hides this one, or has already been counted there. */
export const blocked: (blockedBy: Criterion) => Outcome = judges.blocked;

/** The same observation, left for a person to settle. */
export function softened(outcome: Outcome, doubt: Doubt): Outcome {
  const { reason, verdict } = outcome;
  if (reason.code !== "played" || verdict !== "fail") return outcome;
  return { ...outcome, verdict: "review", reason: { ...reason, doubt } };
}

/** The gravest of several outcomes for one criterion. */
export function gravest(outcomes: readonly (Outcome | undefined)[]): Outcome | undefined {
  const gravity = ["fail", "review", "blocked", "pass"];
  return gravity.flatMap((verdict) => outcomes.filter((one) => one?.verdict === verdict))[0];
}

/**
 * Runs a check on one seed after another, until it has held on `passes` of them. A failure counts
 * only if it comes back on a second seed. The check gives undefined for a game that tells nothing.
 */
export function confirmed(
  check: (seed: number) => Outcome | undefined,
  passes = 1,
): Outcome | undefined {
  const held: Outcome[] = [];
  let failure: Outcome | undefined;
  for (const seed of SEEDS) {
    const outcome = check(seed);
    if (!outcome) continue;
    if (outcome.verdict === "fail") {
      if (failure) return failure;
      failure = outcome;
    } else if (outcome.verdict !== "pass") {
      if (!failure) return outcome;
    } else if (held.push(outcome) >= passes && !failure) {
      break;
    }
  }
  return failure ? softened(failure, "unsteady") : held[0];
}

function replayed(verdict: "fail" | "review", evidence: Evidence, doubt?: Doubt): Outcome {
  const { trial, from = 0, until = trial.time, ...facts } = evidence;
  const stop = trial.crash && trial.crash.time <= until ? trial.crash : undefined;
  const crash = stop && { kind: stop.kind, reason: stop.reason, time: stop.time };
  const replay = trial.replay(Math.max(0, from - LEAD_MS), until);
  return { verdict, reason: played({ ...facts, crash, doubt }), replay };
}

// What is undefined is left out, so that a reason is the same once it has been through JSON.
function played({ action, expected, shown, seconds, crash, doubt }: Omit<Played, "code">): Played {
  const extras = Object.entries({ seconds, crash, doubt }).filter(([, one]) => one !== undefined);
  return { code: "played", action, expected, shown, ...Object.fromEntries(extras) };
}
