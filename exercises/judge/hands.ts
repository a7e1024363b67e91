// The ways in which a teacher handles a board. Handlers take any; a loop that polls takes only some.

import type { Action } from "../../microbit/board/action";
import { GAP_MS, LONG_CLICK_MS, PRESS_MS } from "../../microbit/board/buttons";
import { JOLT_MS } from "../../microbit/board/sensors";
import type { Bench } from "./bench";
import { isEmpty, lookOf } from "./scenes";
import type { Cue } from "./timing";

/** How long a hand insists, and how long it then waits. */
export interface Hand {
  /** It goes on pressing or shaking until the LEDs answer, but no longer than this, in ms. */
  readonly insists: number;
  /** How long the boards must rest before they are taken to have finished answering, in ms. */
  readonly patience: number;
}

/** A check fails only if it fails in every hand, as a teacher would try again more slowly. */
export const HANDS: readonly Hand[] = [
  { insists: 0, patience: 1500 },
  { insists: 0, patience: 6000 },
  // Just short of a long press, which a handler would not take for a click.
  { insists: LONG_CLICK_MS - 100, patience: 6000 },
  { insists: 6000, patience: 3000 },
];

/** A press that is made at a stated time stays short, or it would not be at that time. */
const TIMED_MS = 250;

/** Carries out an action. A press or a shake for which no length is given is left to the hand. */
export function perform(bench: Bench, action: Action, hand: Hand, isTimed: boolean): Cue {
  const from = bench.time;
  const insists = isTimed ? Math.min(hand.insists, TIMED_MS) : hand.insists;
  if (action.type === "press") {
    const { contact, board, hold } = action;
    const keepDown = (): void =>
      hold === undefined ? insist(bench, PRESS_MS, insists) : bench.trial.wait(hold);
    bench.trial.press(contact, keepDown, board);
    // A handler takes no notice of a long press, so one that was held in vain ends with a click.
    const wasInVain = hold === undefined && insists > LONG_CLICK_MS && bench.time > from + insists;
    if (wasInVain) bench.trial.press(contact, () => bench.trial.wait(PRESS_MS), board);
    return { from, to: bench.time - GAP_MS };
  }
  const isShake = action.type === "gesture" && action.gesture === "Shake";
  if (isShake && action.ms === undefined && insists > JOLT_MS) {
    bench.apply({ ...action, ms: insists });
    insist(bench, JOLT_MS, insists);
    bench.apply({ ...action, gesture: "ScreenUp" });
    return { from, to: bench.time };
  }
  bench.apply(action);
  if (action.type === "gesture" && (isShake || action.ms)) bench.trial.wait(action.ms ?? JOLT_MS);
  return { from, to: bench.time };
}

function insist({ logs, trial, time }: Bench, least: number, most: number): void {
  const visible = (): string =>
    logs
      .map(({ scenes }) => scenes.findLast((scene) => !isEmpty(scene)))
      .map((scene) => scene && lookOf(scene))
      .join();
  const before = visible();
  const wasResting = logs.every((log) => !log.isWriting && time - log.lastShownAt > 1000);
  // A program that shows the same thing for ever has answered only when it shows another.
  const hasAnswered = (): boolean =>
    visible() !== before || (wasResting && logs.some(({ lastShownAt }) => lastShownAt >= time));
  trial.wait(least);
  trial.waitUntil(hasAnswered, most - least);
}
