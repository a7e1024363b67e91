// The rules library, as other programs import it. The names that the manual shows must stay.

export { daleks } from "./daleks/rules";
export { dungeon } from "./dungeon/rules";
export { snakes } from "./snakes/rules";
export { train } from "./train/rules";

export { advance, deal, type GameOver, type SeededStep, type Snapshot } from "./core/snapshot";
export { hashSeed, SeededDice, type Dice, type RandomState } from "../common/dice";
export type { Game, GameTypes, Impossible, Status, Step } from "./core/game";
export type { Problem, Result } from "../common/result";
export type {
  BadSetting,
  Conflict,
  GivenSettings,
  SettingSpec,
  SettingSpecs,
} from "./core/settings";
export type { TypingError } from "./core/typing";

export type { Direction, Position } from "./daleks/rules/field";
export { safeDirections } from "./daleks/rules/steps";
export type { DaleksSettings } from "./daleks/rules/settings";
export type * from "./daleks/rules/types";
export type { Inventory, Potion } from "./dungeon/rules/figures";
export type { DungeonSettings } from "./dungeon/rules/settings";
export type * from "./dungeon/rules/types";
export type { Board, BoardPlan, Finish, Jump, Tile } from "./snakes/rules/board";
export { seatPlayers, type Player } from "./snakes/rules/player";
export type { SnakesSettings } from "./snakes/rules/settings";
export type * from "./snakes/rules/types";
export type { TrainSettings } from "./train/rules/settings";
export type * from "./train/rules/types";
