import type { Dice } from "../../common/dice";
import type { Problem, Result } from "../../common/result";
import type { BadSetting, Conflict, SettingSpecs, GivenSettings } from "./settings";
import type { TypingError } from "./typing";

/** Where a game stands. */
export type Status = "playing" | "won" | "lost";

/** The types that one game plugs into the contract. All of them are plain JSON. */
export interface GameTypes {
  settings: object;
  /** Everything about a game in progress but the coming draws, so bots may see all of it. */
  state: { readonly settings: object };
  move: unknown;
  /** Something that happened. */
  event: { readonly type: string };
  /** Why a move is not allowed. */
  refusal: Problem;
  /** Why settings make no game. */
  conflict: Conflict;
}

/** A new state, and what happened on the way to it. */
export interface Step<T extends GameTypes> {
  readonly state: T["state"];
  readonly events: readonly T["event"][];
  /** The move was cut short, so the moves typed after it must not run. */
  readonly interrupted?: boolean;
}

/** Saved data that no game could have reached. `field` is the path of the first wrong value. */
export interface Impossible {
  readonly code: "impossible";
  readonly field: string;
}

/** What every game provides. Undo, saves, replays, bots and controllers rely on nothing else. */
export interface Game<T extends GameTypes = GameTypes> {
  /** The game's command, and its name in JSON and in saves. */
  readonly name: string;
  /** The settings that a player can choose. */
  readonly fields: SettingSpecs;
  /** Checks settings and fills in the defaults. */
  checkSettings(given: GivenSettings): Result<T["settings"], BadSetting | T["conflict"]>;
  /** Deals a game from checked settings. */
  start(settings: T["settings"], dice: Dice): Result<Step<T>, T["conflict"]>;
  /** The moves in a typed line. It never throws. */
  parseMoves(line: string): Result<T["move"][], TypingError>;
  /** The command that {@link parseMoves} reads as this move. */
  formatMove(move: T["move"]): string;
  /** Plays a move in a game that is not over. The given state is never changed. */
  apply(state: T["state"], move: T["move"], dice: Dice): Result<Step<T>, T["refusal"]>;
  status(state: T["state"]): Status;
  score(state: T["state"]): number;
  /** The few figures that are shown beside a score. */
  tally(state: T["state"]): Readonly<Record<string, number>>;
  /** The `state` of JSON play. Its fields are a promise to other programs. */
  publish(state: T["state"]): object;
  /** Checks a state that was read from a save. */
  restore(data: unknown): Result<T["state"], Impossible>;
}
