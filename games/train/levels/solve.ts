// The best plan of a level. A dealt game's par leaves out the plans that set crates down on the way.
// A level can be built around that very trick, so here a second search tries them too.

import { bestHabit, PAR_STEPS } from "../rules/par";
import { everyJob, everyJobOrSetDown, type Work } from "../rules/planner/jobs";
import { search, type Plan } from "../rules/planner/search";
import type { TrainState } from "../rules/types";

/** The cheapest plan found, if any was. */
export interface Solution {
  readonly plan: Plan | undefined;
  /**
   * "proven" if no plan at all does better, "usual" if none that sets no crate down does, and "none"
   * if even that search ran out of steps.
   */
  readonly certainty: "proven" | "usual" | "none";
}

/** Searches from any position of a level. */
export function solve(state: TrainState): Solution {
  const habit = bestHabit(state);
  const usual = search(state, everyJob, habit?.units ?? ceiling(state), PAR_STEPS);
  const best = usual.plan ?? habit;
  if (!best && isHopeless(state)) return { plan: undefined, certainty: "proven" };
  if (!usual.complete) return { plan: best, certainty: "none" };

  const full = search(state, everyJobOrSetDown, best?.units ?? ceiling(state), PAR_STEPS);
  return { plan: full.plan ?? best, certainty: full.complete ? "proven" : "usual" };
}

/** What every plan costs less than. */
function ceiling({ chargers, unitsLeft }: TrainState): number {
  return chargers.length === 0 ? unitsLeft + 1 : Infinity;
}

/** Whether some crate could not be delivered even if it were the only one. More never help. */
function isHopeless(state: TrainState): boolean {
  const alone: Work[] = state.lots.map((lot) => ({ load: 0, lots: [{ ...lot, crates: 1 }] }));
  if (state.load > 0) alone.push({ load: 1, lots: [] });
  return alone.some((work) => {
    if (search({ ...state, ...work }, everyJob).plan) return false;
    const { plan, complete } = search(
      { ...state, ...work },
      everyJobOrSetDown,
      Infinity,
      PAR_STEPS,
    );
    return complete && !plan;
  });
}
