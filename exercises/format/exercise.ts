// An exercise, as plain data. docs/exercises.md describes the file that it is read from.

import type { FileCriterion } from "../../classroom/judges/reason";
import type { Translated } from "../../common/language";
import type { Action } from "../../microbit/board/action";
import type { PinName } from "../../microbit/board/pins";
import type { Leds } from "../../microbit/watch/leds";

/** What an exercise file starts with. */
export const EXERCISE_FORMAT = { format: "recre-exercise", version: 1 };

/** Past these, a file is refused. */
export const EXERCISE_LIMITS = {
  characters: 50_000,
  checks: 50,
  /** Of one check, once its repeats are counted out. */
  steps: 500,
  /** The longest time that a step can name. */
  seconds: 600,
  /** The different results that chance can be asked for. */
  outcomes: 20,
} as const;

/** A brief, and the checks that mark it. A text given in one language stands for both. */
export interface Exercise {
  readonly title: Translated<string>;
  readonly brief: Translated<string>;
  /** The code that pupils start from. */
  readonly starter?: string;
  readonly outOf: number;
  readonly checks: readonly Check[];
  /** In the pupils' copy, how many checks were left out of it. */
  readonly keptBack?: number;
}

/** One criterion of an exercise. */
export type Check = PlayedCheck | FileCheck;

/** What every check has. */
export interface CheckHead {
  readonly id: string;
  readonly says: Translated<string>;
  readonly points: number;
  /** Whether it is kept back for marking, and left out of the pupils' copy. */
  readonly isSecret: boolean;
}

/** A check that plays a fresh board. */
export interface PlayedCheck extends CheckHead {
  readonly steps: readonly Step[];
  readonly chance?: Chance;
}

/** A check that reads the hand-in's files. */
export interface FileCheck extends CheckHead {
  readonly asks: FileCriterion;
}

/** Steps that are tried many times, and what their last expectation must give over all the tries. */
export interface Chance {
  readonly tries: readonly Step[];
  readonly gives:
    | { readonly type: "all" | "equally" | "times" }
    | { readonly type: "different"; readonly count: number };
}

/** Something to do, something to expect, or steps to go through several times. */
export type Step =
  | { readonly type: "do"; readonly actions: readonly Action[] }
  | Expectation
  | { readonly type: "repeat"; readonly times: number; readonly steps: readonly Step[] };

/** One of the ways in which a board answers. */
export type Output =
  | { readonly type: "shows" | "plays" | "prints" }
  | { readonly type: "pin" | "servo"; readonly pin: PinName };

/** From `min` to `max`, both included. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

/** What a board must give out, keep giving out, or never give out. Times are in ms. */
export interface Expectation {
  readonly type: "comes" | "stays" | "never";
  readonly output: Output;
  /** From 0. */
  readonly board: number;
  /** Any one of them will do. */
  readonly wants: readonly Want[];
  /** The earliest and the latest that it may come, from the step before. */
  readonly after?: number;
  readonly within?: number;
  readonly lasts?: Range;
  /** How long "stays" and "never" are watched. */
  readonly watch?: number;
}

/** A thing to expect. A single number is a range of one. */
export type Want =
  | ({ readonly type: "number" } & Range)
  | { readonly type: "text"; readonly text: string }
  | { readonly type: "icon"; readonly name: string }
  | { readonly type: "drawing"; readonly leds: Leds }
  | { readonly type: "nothing" | "anything" | "anyPicture" | "anyNumber" | "anyText" };

/** A step that holds no other. */
export type SingleStep = Exclude<Step, { type: "repeat" }>;

/** The same steps, with each repeat counted out. */
export function unrolled(steps: readonly Step[]): SingleStep[] {
  return steps.flatMap((step) => {
    if (step.type !== "repeat") return step;
    return Array<SingleStep[]>(step.times).fill(unrolled(step.steps)).flat();
  });
}

/** How many boards a check needs: as many as its steps name. */
export function boardsOf({ steps, chance }: Pick<PlayedCheck, "steps" | "chance">): number {
  const places = unrolled([...steps, ...(chance?.tries ?? [])]).flatMap((step) =>
    step.type === "do" ? step.actions.map(({ board }) => board ?? 0) : step.board,
  );
  return 1 + Math.max(0, ...places);
}

/** Each result that chance can give for these wants, if they can be listed. */
export function outcomesOf(wants: readonly Want[]): Want[] | undefined {
  const outcomes: Want[] = [];
  for (const want of wants) {
    if (want.type.startsWith("any")) return undefined;
    if (want.type !== "number" || want.min === want.max) outcomes.push(want);
    else if (!Number.isInteger(want.min) || want.max - want.min >= EXERCISE_LIMITS.outcomes) return;
    else for (let n = want.min; n <= want.max; n++) outcomes.push({ ...want, min: n, max: n });
  }
  const different = [...new Map(outcomes.map((want) => [JSON.stringify(want), want])).values()];
  return different.length > 1 && different.length <= EXERCISE_LIMITS.outcomes
    ? different
    : undefined;
}

/** What the pupils' copy of any exercise has of its checks: the open ones, and a count of the rest. */
export function openChecks<One extends CheckHead>(exercise: {
  readonly checks: readonly One[];
  readonly keptBack?: number;
}): { checks: One[]; keptBack?: number } {
  const checks = exercise.checks.filter(({ isSecret }) => !isSecret);
  const keptBack = (exercise.keptBack ?? 0) + exercise.checks.length - checks.length;
  return keptBack > 0 ? { checks, keptBack } : { checks };
}
