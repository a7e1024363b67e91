import type { ButtonName } from "../../../microbit/board/buttons";
import type { Leds } from "../../../microbit/marking/leds";
import { GRIPS, gripsFrom, TAP } from "../../../microbit/marking/play/grip";
import type { Brief } from "../rubric";
import { Game, type Technique } from "./game";
import { exploreList, pictureName, type List } from "./list";
import { briefPictures, showsPictures } from "./pictures";
import { picturesShown, readRound, type Reading } from "./round";
import { startGame, type Opening, type Route } from "./start";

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
  /** The first try at clearing a round. */
  readonly firstTry: Game | undefined;
}

/** The seeds that a program is played on, as far as they are needed. */
export const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

// A picture that stands for less than this cannot be made out.
const GLIMPSE_MS = 90;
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
  const search =
    hasList && readings[0].count > 0
      ? findTechnique(techniques(route, list, readings, openings))
      : {};
  const { technique, firstTry } = search;
  const wanted = brief[route.setting === "hard" ? "hard" : "easy"].shown;
  const likeliest = readings.find(({ count, keeps }) => count === wanted && keeps === "last");
  const reading = technique?.reading ?? likeliest ?? readings[0];
  const isCountSure =
    technique !== undefined ||
    readings.every(({ count }) => count === reading.count) ||
    !hasList ||
    !likeliest;
  return { route, openings, list, reading, isCountSure, technique, firstTry };
}

/** Whatever stood long enough to be memorised, where there is no list to say what the pictures are. */
function drawings(openings: readonly Opening[], brief: Brief): Leds[] {
  const sights = openings.flatMap(({ view }) => view.passed.filter(pictureName));
  return sights.filter(({ length }) => length >= 750 * brief.seconds).map(({ leds }) => leds);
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
  const [long, any] = [readingOver(750 * brief.seconds), readingOver(GLIMPSE_MS)];
  const plain = long.count === any.count ? [long] : [long, any];

  // What the program rests on may be the round's last picture, unless it alone never changes.
  const resting = openings.map(({ view }) => view.standing.find(pictureName)?.leds);
  const rounds = openings.map(({ view }) => readRound(view, any, true)?.join());
  const mayStay =
    resting.every((leds) => leds && pictures.includes(leds)) &&
    (new Set(resting).size > 1 || new Set(rounds).size === 1);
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

function* techniques(
  route: Route,
  list: List,
  readings: readonly Reading[],
  openings: readonly Opening[],
): Generator<Technique> {
  const spare = (["A", "B"] as const).filter((button) => !list.movers.includes(button));
  const pickers: ButtonName[] = ["AB", ...spare];
  // Where a tap moves through the list, the program has handlers or polls fast.
  const grips =
    list.grip === TAP && list.movers.length > 0 ? GRIPS.slice(0, 3) : gripsFrom(list.grip);
  for (const grip of grips) {
    for (const backwards of grip === list.grip ? [false, true] : [false]) {
      for (const reading of readings) {
        const lengths = openings.flatMap(({ view }) => picturesShown(view, reading));
        const longest = Math.max(1000, ...lengths.map(({ length }) => length));
        const quiet = Math.max(4000, (reading.count + 0.5) * longest + 1000);
        for (const picker of pickers)
          yield { route, list, reading, picker, grip, quiet, backwards };
      }
    }
  }
}

/** The first technique that clears a round on two seeds. */
function findTechnique(candidates: Iterable<Technique>): {
  technique?: Technique;
  firstTry?: Game;
} {
  let firstTry: Game | undefined;
  for (const technique of candidates) {
    let cleared = 0;
    for (const seed of SEEDS) {
      const game = Game.start(technique, seed);
      firstTry ??= game;
      const { state, refused, picked } = game.play(game.solution);
      if (state === "stuck") continue;
      if (refused || !["round", "won", "ended"].includes(state)) break;
      // A round that reads the same both ways says nothing of the order.
      const isTelling = picked.join() !== picked.toReversed().join();
      cleared += isTelling ? 1 : 0.5;
      if (cleared >= 2) return { technique, firstTry };
    }
  }
  return { firstTry };
}
