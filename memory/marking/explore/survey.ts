import type { Leds } from "../../../microbit/watch/leds";
import type { Brief } from "../rubric";
import type { Technique } from "./game";
import { exploreList, type List } from "./list";
import { briefPictures, lastingTime, pictureName, showsPictures } from "./pictures";
import { GLIMPSE_MS, picturesShown, readRound, type Reading } from "./round";
import { startGame, type Opening, type Route } from "./start";
import { findTechnique, guessTechniques } from "./technique";

/** What was learnt of a program's game on one setting. */
export interface Survey {
  readonly route: Route;
  /** The first round, on several seeds. */
  readonly openings: readonly [Opening, ...Opening[]];
  /** Undefined if no game starts. */
  readonly list: List | undefined;
  /** The reading that play bore out, or else the likeliest. */
  readonly reading: Reading;
  /** Whether the LEDs leave no doubt about how many pictures a round has. */
  readonly isCountSure: boolean;
  /** A way of playing that cleared a round, if one was found. */
  readonly technique: Technique | undefined;
  /** The way that would be expected to, if there is a list to pick from. */
  readonly guess: Technique | undefined;
}

const VERY_SLOW_MS = 45_000;

/** Watches some first rounds, goes through the list, and looks for a way to clear a round. */
export function survey(given: Route): Survey {
  const { menu } = given;
  const { brief } = menu;
  const open = (route: Route): Survey["openings"] => {
    const on = (seed: number): Opening => startGame(route, menu.open(seed));
    return [on(1), on(2), on(3), on(4)];
  };
  let route = given;
  let openings = open(route);
  const starts = openings.some(({ view }) => showsPictures(view, brief));
  if (starts && openings.every(({ view }) => !view.passed.some(pictureName))) {
    route = { ...route, quiet: VERY_SLOW_MS };
    openings = open(route);
  }

  const list = starts ? exploreList(route) : undefined;
  const hasList = list !== undefined && list.pictures.length > 1;
  const pictures = [
    ...briefPictures(brief),
    ...(hasList ? list.pictures : drawings(openings, brief)),
  ];
  const readings = guessReadings(openings, pictures, route);
  const guesses =
    hasList && readings[0].count > 0 ? guessTechniques(route, list, readings, openings) : [];
  const technique = findTechnique(guesses);
  const wanted = brief[route.setting === "hard" ? "hard" : "easy"].shown;
  const likeliest = readings.find(({ count, keeps }) => count === wanted && keeps === "last");
  const reading = technique?.reading ?? likeliest ?? readings[0];
  const isCountSure =
    technique !== undefined ||
    readings.every(({ count }) => count === reading.count) ||
    !hasList ||
    !likeliest;
  const guess = guesses.find((one) => one.reading === reading);
  return { route, openings, list, reading, isCountSure, technique, guess };
}

/** Whatever stood long enough to be memorised, where there is no list to say what the pictures are. */
function drawings(openings: readonly Opening[], brief: Brief): Leds[] {
  const sights = openings.flatMap(({ view }) => view.passed.filter(pictureName));
  return sights.filter(({ length }) => length >= lastingTime(brief)).map(({ leds }) => leds);
}

/** The ways in which these first rounds can be read, likeliest first. */
function guessReadings(
  openings: readonly Opening[],
  pictures: readonly Leds[],
  { menu, setting }: Route,
): [Reading, ...Reading[]] {
  const { brief } = menu;
  const lengthsOver = (shortest: number): number[][] =>
    openings.map(({ view }) =>
      picturesShown(view, { pictures, shortest }).map(({ length }) => length),
    );
  const readingOver = (floor: number): Reading => {
    const lengths = lengthsOver(floor);
    const count = Math.max(...lengths.map((round) => round.length));
    const shortest = count === 0 ? floor : 0.75 * Math.min(...lengths.flat());
    return { pictures, shortest, count, keeps: "last", lastStays: false };
  };
  const [long, any] = [readingOver(lastingTime(brief)), readingOver(GLIMPSE_MS)];
  const plain = long.count === any.count ? [long] : [long, any];

  // What the program rests on may be the round's last picture, unless it alone never changes.
  const resting = openings.map(({ view }) => view.standing.find(pictureName)?.leds);
  const rounds = openings.map(({ view }) => readRound(view, any, true)?.join());
  const mayStay =
    resting.every((leds) => leds && pictures.includes(leds)) &&
    (new Set(resting).size > 1 || (new Set(rounds).size === 1 && any.count > 0));
  const staying = plain.map((one) => ({ ...one, count: one.count + 1, lastStays: true }));

  // A title before the round, or the whole list after it, may stand as long as its pictures.
  const { shown } = brief[setting === "hard" ? "hard" : "easy"];
  const trimmed = plain
    .filter(({ count }) => count > shown)
    .flatMap((one) =>
      (["first", "last"] as const).map((keeps) => ({ ...one, count: shown, keeps })),
    );

  const [first = long, ...others] = [...plain, ...(mayStay ? staying : []), ...trimmed].filter(
    ({ count }) => count > 0,
  );
  return [first, ...others];
}
