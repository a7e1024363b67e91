import { isButton, type TimedAction } from "../board/action";
import { PRESS_MS, type ButtonName } from "../board/buttons";
import type { Recording } from "../board/recording";
import { parseLeds, type Leds } from "./leds";

/** A press of a button, which starts `at` ms and lasts `hold` ms. */
export interface Press {
  readonly at: number;
  readonly button: ButtonName;
  readonly hold: number;
}

/** The LEDs from a moment, in ms, until the next frame. */
export type ReplayFrame = readonly [at: number, leds: Leds];

/** A stretch of play. Every time in it counts from its own start. */
export interface Replay {
  /** The seed that the board was powered on with. */
  readonly seed: number;
  /** How long the board had been on when the replay starts, in ms. */
  readonly from: number;
  readonly duration: number;
  /** In order. The first is at 0. */
  readonly frames: readonly ReplayFrame[];
  /** What was done, in order. The times stand for the waits. */
  readonly actions: readonly TimedAction[];
}

/** A replay holds at most this many frames: a minute and a half of scrolling text. */
export const MAX_FRAMES = 600;

/** The play between two moments. Of a longer stretch than fits, it keeps the end. */
export function makeReplay(
  play: Pick<Replay, "seed" | "frames" | "actions">,
  start: number,
  end: number,
): Replay {
  const changes = play.frames.filter(([at]) => at > start && at <= end);
  const from = changes.at(-MAX_FRAMES)?.[0] ?? Math.max(0, start);
  const later = changes.filter(([at]) => at > from);
  return {
    seed: play.seed,
    from,
    duration: end - from,
    frames: [[0, ledsAt(play, from)], ...later.map(([at, leds]): ReplayFrame => [at - from, leds])],
    actions: play.actions
      .filter(({ at }) => at >= from && at <= end)
      .map((action) => ({ ...action, at: action.at - from })),
  };
}

/** What a board's recordings show from one moment of its clock until just before another. */
export function framesIn(
  recordings: readonly Pick<Recording, "frames" | "since">[],
  start: number,
  end: number,
): ReplayFrame[] {
  return recordings
    .flatMap(({ frames, since }) => {
      const first = frames.findLastIndex(({ time }) => since + time < start);
      return frames
        .slice(Math.max(0, first))
        .filter(({ time }) => since + time < end)
        .map(({ time, screen }): ReplayFrame => [Math.round(since + time), parseLeds(screen)]);
    })
    .filter(([, leds], index, all) => leds !== all[index - 1]?.[1]);
}

/** The presses of buttons among some actions. */
export function pressesOf(actions: readonly TimedAction[]): Press[] {
  return actions.flatMap((action) =>
    action.type === "press" && isButton(action.contact)
      ? { at: action.at, button: action.contact, hold: action.hold ?? PRESS_MS }
      : [],
  );
}

/** A replay as version 1 of `recre-marking` stores it, with presses for actions. */
export type ReplayOfPresses = Omit<Replay, "actions"> & { readonly presses: readonly Press[] };

/** The replay that such a one stands for. */
export function withActions({ presses, ...replay }: ReplayOfPresses): Replay {
  const actions = presses.map(({ at, button, hold }): TimedAction => {
    return { at, type: "press", contact: button, hold };
  });
  return { ...replay, actions };
}

/** What the LEDs show at a moment of a replay. */
export function ledsAt({ frames }: Pick<Replay, "frames">, time: number): Leds {
  return frames.findLast(([at]) => at <= time)?.[1] ?? 0;
}
