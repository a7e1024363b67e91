import type { Trial } from "../../../microbit/watch/trial";
import type { TimedSight, View } from "../../../microbit/watch/watch";
import { seenPictures } from "../../../classroom/seen";
import type { Game } from "../explore/game";
import { GLIMPSE_MS, picturesShown, type Reading } from "../explore/round";
import type { Survey } from "../explore/survey";
import { secondsAllowed } from "../rubric";
import { broken, doubtful, holds, type Evidence, type Outcome } from "./outcome";

// The simulator's timers are a few ms off.
const SLACK = 0.03;
// One turn of a loop that keeps drawing, in seconds.
const LOOP_TURN = 0.8;

/** `two-seconds`, on one difficulty. Undefined if no picture was seen to come and go. */
export function judgeSeconds(survey: Survey, games: readonly Game[]): Outcome | undefined {
  const { reading, route, openings } = survey;
  const { seconds } = route.menu.brief;
  const [least, most] = secondsAllowed(route.menu.brief);
  const later = games.flatMap(({ trial, turns, technique }) =>
    turns
      .flatMap(({ state, views }) => (state === "round" ? views.slice(-1) : []))
      .flatMap((view) => timings(technique.reading, trial, view)),
  );
  const timed = [...openings.flatMap(({ trial, view }) => timings(reading, trial, view)), ...later];
  const isOff = ({ sight }: Timing): boolean =>
    sight.length / 1000 < least - SLACK || sight.length / 1000 > most + SLACK;
  const evidenceOf = ({ trial, view, sight }: Timing): Evidence => ({
    trial,
    from: view.from,
    until: Math.min(trial.time, sight.at + sight.length + 1000),
    action: { type: "start", setting: route.setting },
    expected: { type: "seconds" },
    shown: seenPictures([sight.leds]),
    seconds: Math.round(sight.length / 100) / 10,
  });

  const off = timed.filter(isOff);
  const [first] = off;
  if (!first) return timed[0] && holds(evidenceOf(timed[0]));
  // A pause before the list, with the last picture left on, is no mistake about the pictures.
  const clear = off.filter(
    ({ sight, place }) =>
      place < reading.count - 1 ||
      reading.count === 1 ||
      sight.length < 1000 * seconds ||
      sight.length > 2000 * seconds,
  );
  if (!clear[0]) return doubtful(evidenceOf(first), "lastPicture");
  const isRepeated = new Set(clear.map(({ view }) => view)).size > 1;
  // A picture that a loop keeps drawing stands for a whole number of its turns, one more or less.
  const isRounding = ({ view, sight }: Timing): boolean =>
    !view.passed.includes(sight) &&
    sight.length / 1000 > least - LOOP_TURN &&
    sight.length / 1000 < most + LOOP_TURN;
  const isJitter = off.length < timed.length && off.every(isRounding);
  return isRepeated && !isJitter
    ? broken(evidenceOf(clear[0]))
    : doubtful(evidenceOf(first), "unsteady");
}

interface Timing {
  readonly trial: Trial;
  readonly view: View;
  readonly sight: TimedSight;
  readonly place: number;
}

/** The pictures of a round with their times, if none of them ran into another. */
function timings(reading: Reading, trial: Trial, view: View): Timing[] {
  const count = reading.count - Number(reading.lastStays);
  const lasting = picturesShown(view, reading);
  // A round that seems to lack a picture may have ended on one that was too brief.
  const withBrief = picturesShown(view, { ...reading, shortest: GLIMPSE_MS }).filter(
    ({ at }) => at >= (lasting[0]?.at ?? Infinity),
  );
  const shown = lasting.length < count && withBrief.length === count ? withBrief : lasting;
  if (shown.length < count || count === 0) return [];
  const round = reading.keeps === "first" ? shown.slice(0, count) : shown.slice(-count);
  // A loop that redraws the list's picture hides where the same picture of the round begins or ends.
  const touchesItself = ({ at, leds, length }: TimedSight): boolean =>
    [...view.passed, ...view.standing].some(
      (other) =>
        other.leds === leds &&
        (other.at + other.length === at || other.at === at + length) &&
        other.length < 1000,
    );
  return round.flatMap((sight, place) =>
    touchesItself(sight) ? [] : [{ trial, view, sight, place }],
  );
}
