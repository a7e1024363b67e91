import type { Game } from "../../core/game";
import { levelFields, SCORE_AT_PAR } from "../../core/levels/stars";
import { nameField } from "../../core/player-name";
import { ok } from "../../../common/result";
import { TRAIN_LEVELS } from "../levels";
import { formatMove, parseMoves } from "./commands";
import { toEnergy } from "./energy";
import { start } from "./layout";
import { checkSettings, levelOf, levelTally, startLevel } from "./level";
import { apply } from "./orders";
import { restore } from "./restore";
import { SETTINGS } from "./settings";
import type { Train, TrainState } from "./types";

/** The robot train: bring every crate to the warehouse and get home on the energy there is. */
export const train: Game<Train> = {
  name: "train",
  fields: SETTINGS,
  checkSettings,
  start(settings, dice) {
    const level = levelOf(settings);
    return level ? ok({ state: startLevel(settings, level), events: [] }) : start(settings, dice);
  },
  parseMoves,
  formatMove,
  apply,
  status: ({ status }) => status,
  score,
  tally: (state) => {
    const { settings, unitsSpent, delivered } = state;
    return { delivered, spent: toEnergy(settings, unitsSpent), ...levelTally(state) };
  },
  publish,
  restore,
};

function score({ status, par, unitsSpent }: TrainState): number {
  if (status !== "won") return 0;
  // A player who wins where the search found no plan has set the par.
  return Math.round((SCORE_AT_PAR * (par?.units ?? unitsSpent)) / unitsSpent);
}

function publish(state: TrainState): object {
  const { settings, length, position, par, load, delivered, lots, chargers } = state;
  return {
    length,
    position,
    energy: toEnergy(settings, state.unitsLeft),
    spent: toEnergy(settings, state.unitsSpent),
    par: par && toEnergy(settings, par.units),
    parProven: par?.proven ?? false,
    load,
    delivered,
    lots,
    chargers,
    maxEnergy: settings.energy,
    capacity: settings.capacity,
    moveCost: settings.moveCost,
    craneCost: settings.craneCost,
    ...nameField(settings),
    ...levelFields(TRAIN_LEVELS, settings, levelTally(state)),
  };
}
