import type { ButtonName } from "../board/buttons";
import type { Leds } from "./leds";

/** A press of a button, which starts `at` ms and lasts `hold` ms. */
export interface Press {
  readonly at: number;
  readonly button: ButtonName;
  readonly hold: number;
}

/** The LEDs from a moment, in ms, until the next frame. */
export type Frame = readonly [at: number, leds: Leds];

/** A stretch of play. Every time in it counts from its own start. */
export interface Replay {
  /** The seed that the board was powered on with. */
  readonly seed: number;
  /** How long the board had been on when the replay starts, in ms. */
  readonly from: number;
  readonly duration: number;
  /** In order. The first is at 0. */
  readonly frames: readonly Frame[];
  readonly presses: readonly Press[];
}

/** A replay holds at most this many frames: a minute and a half of scrolling text. */
export const MAX_FRAMES = 600;

/** The play between two moments. Of a longer stretch than fits, it keeps the end. */
export function makeReplay(
  play: Pick<Replay, "seed" | "frames" | "presses">,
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
    frames: [[0, ledsAt(play, from)], ...later.map(([at, leds]): Frame => [at - from, leds])],
    presses: play.presses
      .filter(({ at }) => at >= from && at <= end)
      .map((press) => ({ ...press, at: press.at - from })),
  };
}

/** What the LEDs show at a moment of a replay. */
export function ledsAt({ frames }: Pick<Replay, "frames">, time: number): Leds {
  return frames.findLast(([at]) => at <= time)?.[1] ?? 0;
}
