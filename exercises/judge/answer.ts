// What the boards have given since an action, and which of it answers that action.

import type { Expectation, Output } from "../format/exercise";
import { numbersIn } from "./fits";
import { isEmpty, lookOf, type Scene } from "./scenes";
import type { Cue } from "./timing";

/** All that the boards have given since the last action. */
export interface Answer {
  readonly cue: Cue;
  readonly now: number;
  scenesOf(output: Output, board: number): readonly Scene[];
  /** The last thing that an output gave before the action. After a wait there is none. */
  before(output: Output, board: number): Scene | undefined;
  /** The looks of the pictures that a board shows by itself at power-on. */
  titlesOf(board: number): ReadonlySet<string>;
}

/** How long "stays" and "never" are watched, unless a step says. */
export const WATCH_MS = { stays: 15_000, never: 10_000 } as const;

/** The LEDs must show a thing this long for it to be read. */
export const READABLE_MS = 150;

/** Whether an output gives things that happen once, as a sound does, and not states that last. */
export function givesEvents({ type }: Output): boolean {
  return type === "plays" || type === "prints";
}

/** Whether a scene is still what its output gave before the action, with nothing else in between. */
export function isOld(scene: Scene, { output, board }: Expectation, answer: Answer): boolean {
  const before = answer.before(output, board);
  if (!before || givesEvents(output)) return false;
  const isBlank = (other: Scene): boolean => output.type === "shows" && isEmpty(other);
  return answer
    .scenesOf(output, board)
    .filter(({ at }) => at <= scene.at)
    .every((other) => lookOf(other) === lookOf(before) || isBlank(other));
}

/** Whether a scene holds a number. */
export function isNumber(scene: Scene): boolean {
  return numbersIn(scene).length > 0;
}

/** Whether a scene answers the same question as another: a number for a number, and so on. */
export function isRival(other: Scene, scene: Scene): boolean {
  if (scene.level !== undefined) return true;
  if (isEmpty(other) || other.end - other.at < READABLE_MS) return false;
  if (isEmpty(scene)) return true;
  return isNumber(scene) ? isNumber(other) : !isNumber(other) && !other.text === !scene.text;
}
