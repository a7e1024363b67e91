// What a game gives to be set as an exercise: some functions, their words, and a console loop.

import type { Dice } from "../../common/dice";
import type { Translated } from "../../common/language";
import type { GameTypes, Step } from "../../games/core/game";
import type { GivenSettings } from "../../games/core/settings";
import type { Shape, Shapes } from "./shapes";
import { isSame, written } from "./values";

/** A function that a pupil writes. */
export interface RuleFunction<Args extends unknown[] = unknown[], Value = unknown> {
  readonly name: string;
  /** As they stand between its brackets. */
  readonly parameters: string;
  readonly takes: Shapes<Args>;
  readonly gives: Shape<Value>;
  /** The right answer. It asks the game's rules, and holds none of its own. */
  reference(...args: Args): Value;
  /** Another right answer, where the handout leaves a choice. */
  alsoRight?(...args: Args): Value;
  /** False for a call that the handout does not settle. It is never made. */
  isFair?(...args: Args): boolean;
  /** Calls that are always made, beside the handout's examples. */
  readonly edges: readonly Args[];
  /** Draws a call, often one on the edge of a rule. `size` goes from 1, for a tiny one, to 10. */
  draw(dice: Dice, size: number): Args;
}

/** A rule in words, and some calls that show it: each is the arguments, then the result. */
export interface Rule<Example = readonly unknown[]> extends Translated<string> {
  readonly examples: readonly Example[];
}

/** A function with its part of the handout. */
export interface Explained extends RuleFunction {
  readonly says: Translated<string>;
  readonly rules: readonly Rule[];
}

/** One move of a game, with the numbers that its dice gave. A refused move has no step. */
export interface Turn<T extends GameTypes = GameTypes> {
  readonly before: T["state"];
  readonly move: T["move"];
  readonly step?: Step<T>;
  readonly draws: readonly number[];
}

/** A call on whose answer a move depends. */
export interface Question<State = GameTypes["state"]> {
  readonly name: string;
  readonly args: unknown[];
  /** The position that an answer of the right shape leads to, if it can be drawn. */
  leadsTo(answer: never): State | undefined;
}

/** Gives the text in the reader's language. */
export type Say = (en: string, fr: string) => string;

/** A game as an exercise. */
export interface FunctionSet<T extends GameTypes = GameTypes> {
  /** What all the functions' descriptions rest on. */
  readonly setting: Translated<string>;
  /** From easy to hard. None has a use for a later one. */
  readonly functions: readonly Explained[];
  /** Python that defines `play_in_console()`. It leaves to the functions all that they decide. */
  consoleLoop(say: Say): string;
  /** The settings of the drawn game. */
  readonly settings: GivenSettings;
  /** The calls that decide a move. */
  questionsOf(turn: Turn<T>): Question<T["state"]>[];
}

/** A function, with the types of its parts held against its shapes. */
export function ruleFunction<Args extends unknown[], Value>(
  shapes: Pick<RuleFunction<Args, Value>, "name" | "parameters" | "takes" | "gives">,
  work: NoInfer<Omit<RuleFunction<Args, Value>, keyof typeof shapes>>,
): RuleFunction<Args, Value> {
  return { ...shapes, ...work };
}

/** A function with its words. */
export function explained<Args extends unknown[], Value>(
  rule: RuleFunction<Args, Value>,
  says: Translated<string>,
  rules: readonly Rule<NoInfer<readonly [...Args, Value]>>[],
): Explained {
  return { ...(rule as RuleFunction), says, rules };
}

/** A question, with the types of its parts held against the function's. */
export function question<Args extends unknown[], Value, State>(
  { name }: RuleFunction<Args, Value>,
  args: NoInfer<Args>,
  leadsTo: (answer: NoInfer<Value>) => State | undefined,
): Question<State> {
  return { name, args, leadsTo };
}

/** A call as one writes it in Python. */
export function writtenCall({ name, takes }: RuleFunction, args: readonly unknown[]): string {
  return `${name}(${args.map((arg, i) => written(arg, takes[i]?.form)).join(", ")})`;
}

/** Whether this is a right answer to a call. */
export function isRight(rule: RuleFunction, args: unknown[], got: unknown): boolean {
  const answers = [rule.reference, rule.alsoRight];
  return answers.some((answer) => answer && isSame(answer(...args), got, rule.gives.form));
}

/** Dice that give these numbers, and then always their highest. */
export function loadedDice(...numbers: number[]): Dice {
  return { between: (_, max) => numbers.shift() ?? max };
}
