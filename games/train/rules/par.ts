// Par is found in two stages. A few habits give a good plan at once, on a layout of any size. A
// search of every plan then beats it or proves it best, unless its steps run out first.

import { everyJob, habits } from "./planner/jobs";
import { search, type Plan } from "./planner/search";
import type { Par, TrainState } from "./types";

/** The budget of the search. It is in steps, not time, so that every machine finds the same par. */
export const PAR_STEPS = 100_000;

/** The least energy found to win a layout with no crate set down, or null if no plan is found. */
export function findPar(start: TrainState): Par | null {
  const habit = bestHabit(start);
  const { plan = habit, complete } = search(start, everyJob, habit?.units, PAR_STEPS);
  return plan ? { units: plan.units, proven: complete } : null;
}

/** The cheapest plan that any habit gives. It never costs more than the plain plan. */
export function bestHabit(state: TrainState): Plan | undefined {
  let best: Plan | undefined;
  for (const habit of habits(state.settings.capacity)) {
    best = search(state, habit, best?.units).plan ?? best;
  }
  return best;
}
