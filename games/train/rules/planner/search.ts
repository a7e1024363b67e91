// A* over jobs: always go on with the unfinished plan whose total can still be the lowest.

import TinyQueue from "tinyqueue";
import { craneUnits, fullUnits } from "../energy";
import type { TrainState } from "../types";
import { afterJob, type Choice, type Job, type Work } from "./jobs";
import { lowerBound } from "./lower-bound";
import { routesTo, type Departure, type Route, type Track } from "./routes";

/** A winning plan: what it costs from here, and how it starts. */
export interface Plan {
  readonly units: number;
  readonly job: Job;
  /** Where to stop first on the way to that job. */
  readonly firstStop: number;
}

/** What a search found. If it is `complete`, the allowed jobs make no cheaper plan. */
export interface Finding {
  readonly plan: Plan | undefined;
  readonly complete: boolean;
}

/** An unfinished plan. */
interface Draft extends Departure, Work {
  readonly spent: number;
  /** The least that it can cost once finished. */
  readonly atLeast: number;
  readonly opening: Omit<Plan, "units"> | undefined;
}

/** Looks for the cheapest plan that costs less than `below` units. A step tries one job. */
export function search(
  state: TrainState,
  choice: Choice,
  below = Infinity,
  steps = Infinity,
): Finding {
  let plan: Plan | undefined;
  const promising = (units: number): boolean => units < (plan?.units ?? below);
  // Among equals the longest draft goes first, as it is the nearest to an end.
  const drafts = new TinyQueue<Draft>([], (a, b) => a.atLeast - b.atLeast || b.spent - a.spent);
  const visited = new Map<string, Draft[]>();
  const { position, load, lots, unitsLeft } = state;
  const atLeast = lowerBound(state, position, state);
  drafts.push({ position, load, lots, unitsLeft, spent: 0, atLeast, opening: undefined });

  for (let draft = drafts.pop(); draft && promising(draft.atLeast); draft = drafts.pop()) {
    if (!visit(visited, draft)) continue;
    const jobs = choice(state, draft, (plan?.units ?? below) - draft.atLeast);
    steps -= jobs.length;
    if (steps < 0) return { plan, complete: false };

    let routes: Route[] = [];
    let routesLeadTo: number | undefined;
    for (const job of jobs) {
      if (job.cell !== routesLeadTo) routes = routesTo(state, draft, job.cell);
      routesLeadTo = job.cell;
      for (const next of extend(state, draft, job, routes)) {
        if (!next.opening || !promising(next.atLeast)) continue;
        if (job.type === "park") plan = { ...next.opening, units: next.spent };
        else drafts.push(next);
      }
    }
  }
  return { plan, complete: true };
}

/** The drafts that add one job: one for each route that the train survives. */
function extend(track: Track, draft: Draft, job: Job, routes: readonly Route[]): Draft[] {
  if (routes.length === 0) return [];
  const work = afterJob(draft, job);
  const toCome = lowerBound(track, job.cell, work);
  const crane = job.type === "park" ? 0 : craneUnits(track.settings);
  const full = fullUnits(track.settings);
  // Crates that a player has set down can lie on a charging point.
  const onCharger = track.chargers.includes(job.cell);

  const drafts: Draft[] = [];
  for (const route of routes) {
    const left = (onCharger ? full : route.unitsLeft) - crane;
    if (left < 0 || (left === 0 && !onCharger && job.type !== "park")) continue;
    const spent = draft.spent + route.units + crane;
    drafts.push({
      position: job.cell,
      load: work.load,
      lots: work.lots,
      unitsLeft: onCharger ? full : left,
      spent,
      atLeast: spent + toCome,
      opening: draft.opening ?? { job, firstStop: route.firstStop },
    });
  }
  return drafts;
}

/** Records a draft, unless another got to the same point as cheaply with as much energy left. */
function visit(visited: Map<string, Draft[]>, draft: Draft): boolean {
  const numbers = [draft.position, draft.load];
  for (const lot of draft.lots) numbers.push(lot.position, lot.crates);
  const key = String.fromCharCode(...numbers);
  const rivals = visited.get(key) ?? [];
  if (rivals.some((rival) => rival.spent <= draft.spent && rival.unitsLeft >= draft.unitsLeft)) {
    return false;
  }
  visited.set(key, [...rivals, draft]);
  return true;
}
