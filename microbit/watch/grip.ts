import { DEBOUNCE_MS, type ButtonName } from "../board/buttons";
import { isVisible, type Sight } from "./recording";
import type { Trial } from "./trial";
import { watch, type Quiet, type View } from "./watch";

/** A way of pressing buttons. Handlers take any; a loop that polls takes only some. */
export interface Grip {
  /** How long a button is held, in ms. With `untilDrawn`, the longest. */
  readonly hold: number;
  /** Lets go when the program next draws, so that a loop sees the button exactly once. */
  readonly untilDrawn?: true;
  /** How long the LEDs must rest before the next press, in ms. */
  readonly patience: number;
}

/** An ordinary short press. */
export const TAP: Grip = { hold: 110, patience: 1000 };

/** The grips to try, lightest first, since a heavier one may count as several presses. */
export const GRIPS: readonly Grip[] = [
  TAP,
  { hold: 180, patience: 1250 },
  { hold: 300, patience: 1250 },
  { hold: 900, untilDrawn: true, patience: 1250 },
  { hold: 650, patience: 1500 },
  { hold: 110, patience: 3500 },
  { hold: 4000, untilDrawn: true, patience: 3500 },
  { hold: 1600, patience: 1500 },
];

/** A grip that is known to work, then all the others. */
export function gripsFrom(first: Grip): Grip[] {
  return [first, ...GRIPS.filter((grip) => grip !== first)];
}

/** A briefer press. If this one is never missed, the grip itself does not work by luck. */
export function lighter(grip: Grip): Grip {
  return grip.untilDrawn ? grip : { ...grip, hold: Math.round(0.7 * grip.hold) };
}

/** Presses a button, and watches what follows until the LEDs have rested for a `quiet` time. */
export function press(
  trial: Trial,
  button: ButtonName,
  grip: Grip,
  quiet: Quiet = grip.patience,
): View {
  const isLooping = trial.time - trial.recording.latest.at < grip.patience;
  if (grip.untilDrawn && isLooping) awaitSight(trial, isVisible, grip.hold);
  const from = trial.time;
  trial.press(button, () => {
    if (!grip.untilDrawn) return trial.wait(grip.hold);
    trial.wait(DEBOUNCE_MS.down - 10);
    awaitSight(trial, isVisible, grip.hold - DEBOUNCE_MS.down);
    trial.wait(10);
  });
  return watch(trial, quiet, from);
}

/** Waits, for `limit` ms at most, until a wanted sight appears. Says whether one did. */
export function awaitSight(
  trial: Trial,
  isWanted: (sight: Sight) => boolean,
  limit: number,
): boolean {
  const { recording } = trial;
  const before = recording.latest;
  return trial.waitUntil(() => recording.latest !== before && isWanted(recording.latest), limit);
}
