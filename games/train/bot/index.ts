import { solve } from "../levels/solve";
import { apply, cratesAt } from "../rules/orders";
import { bestHabit, PAR_STEPS } from "../rules/par";
import { plainOrder } from "../rules/plain-plan";
import { everyJob, habits } from "../rules/planner/jobs";
import { search, type Plan } from "../rules/planner/search";
import type { Train, TrainState } from "../rules/types";
import type { Advice, Bot } from "../../core/bot";

/** Why the train's bot gives an order. `crates` is how many the order is about. */
export type TrainReason =
  | { readonly code: "recharge" | "goHome" | "setDown" | "noPlan" | "cannotWin" }
  | {
      readonly code: "fetch" | "loadAll" | "loadPart" | "carry" | "deliver" | "relay" | "stack";
      readonly crates: number;
    };

/** Why the train goes to the cell of a job. */
const PURPOSES = { load: "fetch", setDown: "relay", deliver: "carry" } as const;

/** The budget for the best plan once par is lost: small, so that a hint never keeps one waiting. */
const OFF_PAR_STEPS = 2000;

/** The train's player: it plans afresh from wherever the train is, and gives the first order. */
export const trainBot: Bot<Train, TrainReason> = {
  advise(state) {
    const solved = state.settings.level === undefined ? undefined : solve(state);
    const plan = solved ? solved.plan : findPlan(state);
    if (plan) return firstOrder(state, plan);
    if (solved?.certainty === "proven")
      return { move: plainOrder(state), reason: { code: "cannotWin" } };
    if (winsBySettingDown(state)) return { move: { type: "unload" }, reason: { code: "setDown" } };
    return { move: plainOrder(state), reason: { code: "noPlan" } };
  },
};

function findPlan(state: TrainState): Plan | undefined {
  const onPar = state.par && planAtPar(state, state.par.units - state.unitsSpent);
  if (onPar) return onPar;
  const habit = bestHabit(state);
  return search(state, everyJob, habit?.units, OFF_PAR_STEPS).plan ?? habit;
}

/** A plan that spends what par still allows, found again the way that par was found. */
function planAtPar(state: TrainState, allowance: number): Plan | undefined {
  // The rest of a habit's plan is that habit's plan from here, so this always finds it.
  for (const habit of habits(state.settings.capacity)) {
    const { plan } = search(state, habit, allowance + 1);
    if (plan?.units === allowance) return plan;
  }
  // This is a part of the search that found par. Once par is out of reach it ends at once.
  return search(state, everyJob, allowance + 1, 2 * PAR_STEPS).plan;
}

/** A train too heavy to reach a charging point may still win by coming back for its crates. */
function winsBySettingDown(state: TrainState): boolean {
  const lighter = apply(state, { type: "unload" });
  if (!lighter.ok || lighter.value.interrupted) return false;
  return lighter.value.state.status === "playing" && bestHabit(lighter.value.state) !== undefined;
}

function firstOrder(state: TrainState, { job, firstStop }: Plan): Advice<Train, TrainReason> {
  const { crates } = job;
  if (firstStop !== state.position) {
    const move = { type: "go", cell: firstStop } as const;
    if (firstStop !== job.cell) return { move, reason: { code: "recharge" } };
    if (job.type === "park") return { move, reason: { code: "goHome" } };
    return { move, reason: { code: PURPOSES[job.type], crates } };
  }
  if (job.type === "setDown")
    return { move: { type: "unload", crates }, reason: { code: "stack", crates } };
  if (job.type !== "load") return { move: { type: "unload" }, reason: { code: "deliver", crates } };
  return crates === cratesAt(state, job.cell)
    ? { move: { type: "load" }, reason: { code: "loadAll", crates } }
    : { move: { type: "load", crates }, reason: { code: "loadPart", crates } };
}
