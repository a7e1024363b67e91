import type { Leds } from "../../../microbit/marking/leds";
import { appeared, type TimedSight, type View } from "../../../microbit/marking/play/watch";
import type { Trial } from "../../../microbit/marking/play/trial";
import { seenPictures, summarise } from "../../../microbit/marking/seen";
import type { Game } from "../explore/game";
import { picturesShown, readRound } from "../explore/round";
import type { Opening } from "../explore/start";
import type { Survey } from "../explore/survey";
import { secondsAllowed, type Level } from "../rubric";
import { broken, doubtful, holds, type Evidence, type Outcome } from "./outcome";

// The simulator's timers are a few ms off.
const SLACK = 0.03;

/** What a game showed when it was started. */
export function evidenceOfStart(survey: Survey, level: Level): Evidence {
  const { openings, reading, route } = survey;
  const roundOf = ({ view }: Opening): Leds[] => readRound(view, reading, true) ?? [];
  const opening = openings.find((one) => roundOf(one).length > 0) ?? openings[0];
  const round = roundOf(opening);
  return {
    trial: opening.trial,
    from: opening.view.from,
    action: { type: "start", setting: route.setting },
    expected: { type: "round", level },
    shown: round.length > 0 ? seenPictures(round) : summarise(appeared(opening.view)),
  };
}

/** `easy-round` and `hard-round`: a round shows as many pictures as the assignment says. */
export function judgeRound(survey: Survey, level: Level, games: readonly Game[]): Outcome {
  const { reading, isCountSure, route, openings } = survey;
  const wanted = route.menu.brief[level].shown;
  const evidence = evidenceOfStart(survey, level);
  const crashed = openings.filter(({ trial }) => trial.crash);
  if (crashed[0]) {
    const crash = {
      ...evidence,
      trial: crashed[0].trial,
      shown: summarise(appeared(crashed[0].view)),
    };
    return crashed.length > 1 ? broken(crash) : doubtful(crash, "unsteady");
  }
  if (!isCountSure) return doubtful(evidence, "notUnderstood");
  if (reading.count !== wanted) return broken(evidence);

  // Later rounds count too, once the program has taken them as they were read.
  const odd = games.flatMap((game) =>
    game.turns
      .filter(
        ({ round, picked, refused, state }) =>
          round.length !== wanted &&
          picked.length === round.length &&
          !refused &&
          ["round", "won"].includes(state),
      )
      .slice(0, 1)
      .map((turn): Evidence => ({
        ...evidence,
        trial: game.trial,
        until: turn.until,
        action: { type: "rounds", setting: route.setting, count: game.turns.indexOf(turn) },
        shown: seenPictures(turn.round),
      })),
  );
  if (odd[0]) return odd.length > 1 ? broken(odd[0]) : doubtful(odd[0], "unsteady");
  const short = openings.find(({ view }) => !readRound(view, reading, true));
  if (!short) return holds(evidence);
  return doubtful(
    { ...evidence, trial: short.trial, shown: summarise(appeared(short.view)) },
    "unsteady",
  );
}

/** `two-seconds`, on one difficulty. Undefined if no picture was seen to come and go. */
export function judgeSeconds(survey: Survey, games: readonly Game[]): Outcome | undefined {
  const { reading, route, openings } = survey;
  const { seconds } = route.menu.brief;
  const [least, most] = secondsAllowed(route.menu.brief);
  const later = games.flatMap(({ trial, turns }) =>
    turns
      .filter(({ state }) => state === "round")
      .flatMap(({ views }) => views.slice(-1).map((view) => ({ trial, view }))),
  );
  const timed = [...openings, ...later].flatMap(({ trial, view }) => timings(survey, trial, view));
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
  return isRepeated ? broken(evidenceOf(clear[0])) : doubtful(evidenceOf(first), "unsteady");
}

interface Timing {
  readonly trial: Trial;
  readonly view: View;
  readonly sight: TimedSight;
  readonly place: number;
}

/** The pictures of a round with their times, if none of them ran into another. */
function timings({ reading }: Survey, trial: Trial, view: View): Timing[] {
  const shown = picturesShown(view, reading);
  const count = reading.count - Number(reading.lastStays);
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
