import { dequal } from "dequal/lite";
import * as v from "valibot";
import type { Impossible } from "../../core/game";
import { whole } from "../../../common/shapes";
import { restoreWith, settingsShape } from "../../core/restore";
import type { Result } from "../../../common/result";
import { fullUnits } from "./energy";
import { MAX_CRATES_IN_A_LOT } from "./layout";
import { checkSettings, levelOf, startLevel } from "./level";
import { totalCrates } from "./orders";
import { SETTINGS } from "./settings";
import type { TrainState } from "./types";

/** Checks a saved state. */
export function restore(data: unknown): Result<TrainState, Impossible> {
  const shape = v.object({
    settings: settingsShape(checkSettings),
    length: whole(1, SETTINGS.length.max),
    lots: v.array(v.object({ position: whole(), crates: whole(1) })),
    chargers: v.array(whole(1)),
    position: whole(),
    load: whole(),
    delivered: whole(),
    unitsLeft: whole(),
    unitsSpent: whole(),
    par: v.nullable(v.object({ units: whole(1), proven: v.boolean() })),
    status: v.picklist(["playing", "won", "lost"]),
  });
  return restoreWith<TrainState>(shape, data, (state) => {
    const { settings, length, position, status } = state;
    const crates = totalCrates(state);
    const home = position === 0 && state.delivered === crates;
    const level = levelOf(settings);
    return {
      length: !!level || (length >= SETTINGS.length.min && length === (settings.length ?? length)),
      lots: rises([...state.lots.map((lot) => lot.position), length - 1]),
      chargers:
        state.chargers.length === settings.chargers && rises([...state.chargers, length - 1]),
      position: position < length,
      load: state.load <= settings.capacity,
      delivered: crates >= settings.lots && crates <= settings.lots * MAX_CRATES_IN_A_LOT,
      unitsLeft:
        state.unitsLeft <= fullUnits(settings) && (state.unitsLeft > 0 || status !== "playing"),
      unitsSpent: state.unitsSpent > 0 || state.delivered === 0,
      status: (status === "won") === home,
      ...(level && levelFacts(state, startLevel(settings, level))),
    };
  });
}

/** What a level fixes. Its par is worked out again, so a save cannot claim another. */
function levelFacts(state: TrainState, start: TrainState): Record<string, boolean> {
  return {
    par: dequal(state.par, start.par),
    "settings.level":
      dequal([state.length, state.chargers], [start.length, start.chargers]) &&
      totalCrates(state) === totalCrates(start),
  };
}

function rises(numbers: readonly number[]): boolean {
  return numbers.every((number, i) => number > (numbers[i - 1] ?? -1));
}
