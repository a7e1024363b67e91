import { DALEKS } from "./daleks";
import { DUNGEON } from "./dungeon";
import type { FunctionSet } from "./rule-function";
import { SNAKES } from "./snakes";
import { TRAIN } from "./train";

/** The games whose rules a pupil can write. */
export const SET_NAMES = ["snakes", "train", "daleks", "dungeon"] as const;

/** One of {@link SET_NAMES}. */
export type SetName = (typeof SET_NAMES)[number];

/** The functions of each. */
export const SETS: Readonly<Record<SetName, FunctionSet>> = {
  snakes: SNAKES,
  train: TRAIN,
  daleks: DALEKS,
  dungeon: DUNGEON,
};
