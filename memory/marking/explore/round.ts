import type { Leds } from "../../../microbit/watch/leds";
import type { Quiet, TimedSight, View } from "../../../microbit/watch/watch";

/** A guess at how to tell a round's pictures among all that a program shows. */
export interface Reading {
  /** The pictures that a round may hold. */
  readonly pictures: readonly Leds[];
  /** One that stands for fewer ms than this is a decoration. */
  readonly shortest: number;
  readonly count: number;
  /** Which ones are the round when more than `count` go by. */
  readonly keeps: "first" | "last" | "all";
  /** Whether the last picture stays on the LEDs, as if the list had opened on it. */
  readonly lastStays: boolean;
}

/** A picture that stands for fewer ms than this cannot be made out. */
export const GLIMPSE_MS = 90;

// A picture that is drawn again within this many ms is being kept on the LEDs by a loop.
const LOOP_MS = 1000;

/** The pictures that came and went in a view, each with the time that it stood. */
export function picturesShown(
  view: View,
  { pictures, shortest }: Pick<Reading, "pictures" | "shortest">,
): TimedSight[] {
  const joined: TimedSight[] = [];
  for (const [index, sight] of view.passed.entries()) {
    const before = view.passed[index - 1];
    const isLoop = before?.leds === sight.leds && Math.max(before.length, sight.length) < LOOP_MS;
    const run = isLoop && before.at >= view.from ? joined.pop() : undefined;
    joined.push(run ? { ...run, length: run.length + sight.length } : sight);
  }
  return joined.filter(
    ({ at, leds, length }) => at >= view.from && length >= shortest && pictures.includes(leds),
  );
}

/**
 * How long to watch for a round whose pictures stand for `longest` ms. The same picture may come
 * several times running, but once a whole round has gone by, only one more could follow.
 */
export function quietFor(reading: Reading, longest: number): Quiet {
  return (view) => {
    const isWhole = picturesShown(view, reading).length >= reading.count;
    const isOnPicture = view.standing.some(({ leds }) => reading.pictures.includes(leds));
    return isWhole && isOnPicture
      ? longest + 750
      : Math.max(4000, (reading.count + 0.5) * longest + 1000);
  };
}

/**
 * The round that a view shows, if it shows one. Where a round `isDue`, it makes up for pictures
 * that ran into one another: the same one twice, or the last one and the list.
 */
export function readRound(view: View, reading: Reading, isDue: boolean): Leds[] | undefined {
  const { count, keeps, lastStays } = reading;
  const shown = picturesShown(view, reading);
  const round = shown.map(({ leds }) => leds);
  if (keeps === "all" && isDue && round.length > 0 && !lastStays) return round;
  if (round.length >= count) return keeps === "first" ? round.slice(0, count) : round.slice(-count);
  if (!isDue && !lastStays) return undefined;

  const standing = view.standing.filter(({ leds }) => reading.pictures.includes(leds));
  const [stays] = standing;
  if (round.length === 0 && !(lastStays && count === 1 && isDue)) return undefined;
  const unit = Math.min(reading.shortest / 0.75, ...shown.map(({ length }) => length));
  const filled = shown.flatMap(({ leds, length }) =>
    Array<Leds>(Math.max(1, Math.min(count, Math.round(length / unit - 0.2)))).fill(leds),
  );
  if (lastStays) filled.length = Math.min(filled.length, count - 1);
  while (stays && filled.length < count) filled.push(stays.leds);
  return filled.length >= count ? filled.slice(-count) : undefined;
}
