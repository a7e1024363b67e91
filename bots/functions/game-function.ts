// How a function of the module `recre` is described. Python, JavaScript, the blocks, completion
// and the manual all come from these descriptions.

import type { Translated } from "../../common/language";

/** One of the words that a parameter accepts. Its labels are accepted too. */
export interface Choice {
  readonly value: string;
  readonly label: Translated<string>;
}

/** What a function is given. */
export interface Parameter {
  readonly name: string;
  /** "number" is a whole number. */
  readonly takes: "number" | "text" | readonly Choice[];
  readonly isOptional?: boolean;
}

/** The arguments of a call, once checked. One that was left out is undefined. */
export type Arguments = readonly (number | string | undefined)[];

interface Described {
  /** As Python writes it. JavaScript writes `go_to` as `goTo`. */
  readonly name: string;
  readonly parameters?: readonly Parameter[];
  /** The words of its block, with each parameter's name in braces. */
  readonly label: Translated<string>;
  readonly help: Translated<string>;
}

/** A function that plays a move. It gives whether the move was allowed. */
export interface Action extends Described {
  /** What a player would type. */
  command(args: Arguments): string;
}

/** What a sensor can look at. */
export interface Sight<State> {
  readonly state: State;
  readonly isPlaying: boolean;
  readonly score: number;
  /** The state as JSON play shows it. */
  published(): object;
}

/** A function that only looks. */
export interface Sensor<State = never> extends Described {
  readonly gives: "number" | "boolean" | "list" | "record";
  read(sight: Sight<State>, args: Arguments): unknown;
}

/** A function of the module `recre`. */
export type GameFunction<State = never> = Action | Sensor<State>;

/** Whether a function plays a move. */
export function isAction(described: GameFunction): described is Action {
  return "command" in described;
}
