import type { GameDefinition } from "../core/definition";
import { trainBot, type TrainReason } from "./bot";
import { en } from "./en";
import { fr } from "./fr";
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
  simulation: { maxTurns: 10_000 },
};
