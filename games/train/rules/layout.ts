import { shuffled, type Dice } from "../../../common/dice";
import type { Step } from "../../core/game";
import { fail, ok, type Result } from "../../../common/result";
import { fullUnits } from "./energy";
import { findPar } from "./par";
import { playPlainPlan } from "./plain-plan";
import { SETTINGS, type TrainConflict, type TrainSettings } from "./settings";
import type { Train, TrainState } from "./types";

const MAX_DRAWS = 1000;

/** The size of the largest lot that is dealt. */
export const MAX_CRATES_IN_A_LOT = 9;

/** Draws layouts until the plain plan wins one, and works out its par. */
export function start(settings: TrainSettings, dice: Dice): Result<Step<Train>, TrainConflict> {
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    const state = drawLayout(settings, dice);
    if (settings.anyLayout || playPlainPlan(state)) {
      return ok({ state: { ...state, par: findPar(state) }, events: [] });
    }
  }
  return fail({ code: "noWinnableLayout", settings: ["energy"], draws: MAX_DRAWS });
}

/** One raw layout, which perhaps cannot be won, with no par yet. */
export function drawLayout(settings: TrainSettings, dice: Dice): TrainState {
  const needed = settings.lots + settings.chargers;
  const shortest = Math.max(SETTINGS.length.min, needed + 2);
  const length = settings.length ?? dice.between(shortest, SETTINGS.length.max);
  const cells = [...shuffled(dice, length - 2)].map((index) => index + 1);
  const inOrder = (from: number, to: number): number[] => {
    return cells.slice(from, to).sort((a, b) => a - b);
  };
  const lots = inOrder(0, settings.lots).map((position) => {
    return { position, crates: dice.between(1, MAX_CRATES_IN_A_LOT) };
  });
  return inGarage(settings, { length, lots, chargers: inOrder(settings.lots, needed) });
}

/** The train in its garage, empty and fully charged, on a layout that has no par yet. */
export function inGarage(
  settings: TrainSettings,
  layout: Pick<TrainState, "length" | "lots" | "chargers">,
): TrainState {
  return {
    settings,
    ...layout,
    position: 0,
    load: 0,
    delivered: 0,
    unitsLeft: fullUnits(settings),
    unitsSpent: 0,
    par: null,
    status: "playing",
  };
}
