import { formatNumber } from "../../../common/format";
import { cellsWith, type Levels, type Puzzle } from "../../core/levels/level";
import { fail, ok } from "../../../common/result";
import { toEnergy } from "../rules/energy";
import { inGarage } from "../rules/layout";
import { PAR_STEPS } from "../rules/par";
import { SETTINGS, type TrainSettings } from "../rules/settings";
import type { TrainState } from "../rules/types";
import { CHALLENGES } from "./challenges";
import { LESSONS } from "./lessons";
import { solve } from "./solve";

/** The symbols of a map. A digit is a lot of that many crates. */
export const [GARAGE, WAREHOUSE, LOTS, CHARGER] = ["G", "W", "123456789", "+"];

/** How far over par a win still earns two stars, in percent. */
const SPARE_PERCENT = 10;

/** Levels of the train: a track, and the figures of the train that works it. */
export const TRAIN_LEVELS: Levels = {
  game: "train",
  numbers: {
    energy: { ...SETTINGS.energy, key: { en: "energy", fr: "énergie" } },
    capacity: { ...SETTINGS.capacity, key: { en: "capacity", fr: "capacité" } },
    moveCost: { ...SETTINGS.moveCost, key: { en: "move cost", fr: "coût case" } },
    // With a free crane, a best plan could load and unload on one cell for ever.
    craneCost: { ...SETTINGS.craneCost, min: 1, key: { en: "crane cost", fr: "coût grue" } },
  },
  tiles: [
    { name: { en: "bare track", fr: "voie libre" }, symbols: ".", aliases: "·_-" },
    { name: { en: "garage", fr: "garage" }, symbols: GARAGE, place: "first" },
    { name: { en: "warehouse", fr: "entrepôt" }, symbols: WAREHOUSE, aliases: "E", place: "last" },
    {
      name: { en: "lot of crates", fr: "lot de caisses" },
      symbols: LOTS,
      count: { min: 1, max: 20 },
    },
    { name: { en: "charging point", fr: "point de recharge" }, symbols: CHARGER },
  ],
  width: { min: 5, max: SETTINGS.length.max },
  height: { min: 1, max: 1 },
  freeSettings: ["name"],
  shipped: [...LESSONS, ...CHALLENGES],
  solve(puzzle) {
    const start = layoutOf(puzzle);
    const { plan, certainty } = solve(start);
    if (!plan) return fail({ code: certainty === "proven" ? "cannotWin" : "tooBig" });
    if (certainty === "none") return fail({ code: "tooBig" });
    return ok({ par: toEnergy(start.settings, plan.units), proven: certainty === "proven" });
  },
  twoStarLimit: (par) => Math.ceil((par * (100 + SPARE_PERCENT)) / 100),
  words: {
    en: {
      cost: (energy) => `${formatNumber(energy, "en")} energy`,
      goal: "Deliver every crate and drive home, on as little energy as you can.",
      tooBig: `The search stops after ${PAR_STEPS} steps: use fewer crates, or give the train more room or energy.`,
    },
    fr: {
      cost: (energy) => `${formatNumber(energy, "fr")} d'énergie`,
      goal: "Livre tout et rentre au garage, avec le moins d'énergie possible.",
      tooBig: `La recherche s'arrête après ${PAR_STEPS} étapes : il faut moins de caisses, ou un train qui a plus de place ou d'énergie.`,
    },
  },
};

/** The settings that a puzzle stands for. */
export function settingsOf(puzzle: Puzzle): TrainSettings {
  const { energy = 1, capacity = 1, moveCost = 1, craneCost = 1 } = puzzle.numbers;
  const [lots, chargers] = [cellsWith(puzzle, LOTS).length, cellsWith(puzzle, CHARGER).length];
  return {
    moveCost,
    craneCost,
    lots,
    chargers,
    energy,
    capacity,
    length: undefined,
    anyLayout: false,
  };
}

/** How a puzzle starts, with no par yet. */
export function layoutOf(puzzle: Puzzle): TrainState {
  return inGarage(settingsOf(puzzle), {
    length: puzzle.rows[0]?.length ?? 0,
    lots: cellsWith(puzzle, LOTS).map(({ x, symbol }) => ({ position: x, crates: Number(symbol) })),
    chargers: cellsWith(puzzle, CHARGER).map(({ x }) => x),
  });
}
