import type { GameDefinition } from "../core/definition";
import { levelOption } from "../core/levels/option";
import { trainBot, type TrainReason } from "./bot";
import { en } from "./en";
import { fr } from "./fr";
import { TRAIN_LEVELS } from "./levels";
import { train as rules } from "./rules";
import type { Train } from "./rules/types";

/** The words of the train. */
export const TRAIN_WORDS = { en, fr };

/** The robot train. */
export const train: GameDefinition<Train, TrainReason> = {
  rules,
  words: TRAIN_WORDS,
  has: { hints: true, undo: true, scoreTable: true },
  bot: trainBot,
  place: 2,
  setup: { asks: ["moveCost", "craneCost", "lots", "chargers", "energy", "capacity"] },
  levels: TRAIN_LEVELS,
  fileOptions: levelOption(rules, TRAIN_LEVELS),
  // A small wagon and a dear crane make the order of the lots matter.
  daily: { lots: 6, capacity: 10, craneCost: 15, chargers: 4, energy: 150, length: 50 },
  simulation: { maxTurns: 10_000 },
};
