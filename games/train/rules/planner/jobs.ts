// A plan is a list of jobs. This file says which jobs a search may try next.

import { craneUnits } from "../energy";
import type { TrainState } from "../types";
import type { Track } from "./routes";

/** Go to `cell` and load, set crates down, deliver or park there. */
export interface Job {
  readonly type: "load" | "setDown" | "deliver" | "park";
  readonly cell: number;
  readonly crates: number;
}

/** The crates still to deliver, aboard and on the ground. */
export type Work = Pick<TrainState, "load" | "lots">;

/** Lists the jobs to try next. Only plans that waste less than `slack` units are wanted. */
export type Choice = (track: Track, work: Work, slack: number) => Job[];

/** Every job of a plan that sets no crate down. Keeping crates at the warehouse never helps. */
export const everyJob: Choice = (track, work) => {
  const room = track.settings.capacity - work.load;
  const jobs = work.load > 0 || work.lots.length === 0 ? [endOfTrip(track, work)] : [];
  for (const lot of work.lots) {
    for (let crates = Math.min(lot.crates, room); crates > 0; crates--) {
      jobs.push({ type: "load", cell: lot.position, crates });
    }
  }
  return jobs;
};

/** Every job of any plan at all. */
export const everyJobOrSetDown: Choice = (track, work, slack) => {
  const jobs = everyJob(track, work, slack);
  for (let cell = 0; cell < track.length - 1; cell++) {
    // Setting down wastes one use of the crane, and a new lot a second one to pick it up.
    const wasted = work.lots.some((lot) => lot.position === cell) ? 1 : 2;
    if (wasted * craneUnits(track.settings) >= slack) continue;
    for (let crates = work.load; crates > 0; crates--) jobs.push({ type: "setDown", cell, crates });
  }
  return jobs;
};

/** The most room that a habit leaves empty: a lot of nine never needs more. */
const MAX_SPARE_ROOM = 8;

/**
 * Rules of thumb that each allow one job at a time, so that following one is quick on any layout.
 * The first does the plain plan's jobs; the others save on the crane, or travel light.
 */
export function habits(capacity: number): Choice[] {
  const all: Choice[] = [];
  for (let spare = 0; spare <= MAX_SPARE_ROOM && spare < capacity; spare++) {
    all.push(habit(capacity, spare));
  }
  for (let most = capacity >> 1; most > 0; most >>= 1) all.push(habit(most, 0));
  return all;
}

/**
 * Fetch the lot nearest the garage, up to `most` crates aboard, but split no lot to fill the last
 * `spare` places. It ignores where the train is, so a detour never changes its mind.
 */
function habit(most: number, spare: number): Choice {
  return (track, work) => {
    const room = most - work.load;
    const lot = work.lots.find(({ crates }) => room > spare || crates <= room);
    if (!lot) return [endOfTrip(track, work)];
    return [{ type: "load", cell: lot.position, crates: Math.min(lot.crates, room) }];
  };
}

function endOfTrip({ length }: Track, { load }: Work): Job {
  return load > 0
    ? { type: "deliver", cell: length - 1, crates: load }
    : { type: "park", cell: 0, crates: 0 };
}

/** What is left to do after a job. */
export function afterJob({ load, lots }: Work, job: Job): Work {
  if (job.type === "deliver" || job.type === "park") return { load: 0, lots };
  const lifted = job.type === "load" ? job.crates : -job.crates;
  const index = lots.findLastIndex((lot) => lot.position < job.cell) + 1;
  const lot = lots[index]?.position === job.cell ? lots[index] : undefined;
  const crates = (lot?.crates ?? 0) - lifted;
  const left = crates > 0 ? [{ position: job.cell, crates }] : [];
  return { load: load + lifted, lots: lots.toSpliced(index, lot ? 1 : 0, ...left) };
}
