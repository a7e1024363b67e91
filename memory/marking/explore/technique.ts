import type { ButtonName } from "../../../microbit/board/buttons";
import { GRIPS, gripsFrom, TAP } from "../../../microbit/watch/grip";
import { quietOf, type Quiet } from "../../../microbit/watch/watch";
import { Game, type Technique, type Turn } from "./game";
import type { List } from "./list";
import { picturesShown, quietFor, type Reading } from "./round";
import type { Opening, Route } from "./start";

/** The seeds that a program is played on, as far as they are needed. */
export const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

/** The ways in which a game might be played, likeliest first. */
export function guessTechniques(
  route: Route,
  list: List,
  readings: readonly Reading[],
  openings: readonly Opening[],
): Technique[] {
  const spare = (["A", "B"] as const).filter((button) => !list.movers.includes(button));
  const pickers: ButtonName[] = ["AB", ...spare];
  // Where a tap moves through the list, the program has handlers or polls fast.
  const isQuick = list.grip === TAP && list.movers.length > 0;
  const grips = isQuick ? GRIPS.slice(0, 3) : gripsFrom(list.grip);
  const plain = readings.flatMap((reading) => {
    const lengths = openings.flatMap(({ view }) => picturesShown(view, reading));
    const quiet = quietFor(reading, Math.max(1000, ...lengths.map(({ length }) => length)));
    const usual = { route, list, reading, quiet, grip: list.grip, asked: reading.count };
    return pickers.map((picker) => ({ ...usual, picker, backwards: false }));
  });
  return [
    ...plain,
    ...plain.map((technique) => ({ ...technique, backwards: true })),
    ...grips.slice(1).flatMap((grip) => plain.map((technique) => ({ ...technique, grip }))),
  ];
}

/** The first technique that clears rounds, or failing that, one that clears them with picks to spare. */
export function findTechnique(candidates: readonly Technique[]): Technique | undefined {
  let secondBest: Technique | undefined;
  for (const candidate of candidates) {
    const turns = clearRounds(candidate);
    if (!turns) continue;
    const asked = Math.min(...turns.map(({ picked }) => picked.length));
    if (asked === candidate.asked) return quickened(candidate, turns);
    secondBest ??= { ...candidate, asked };
  }
  return secondBest;
}

/** Clears the first round on two seeds or more. Undefined if the program does not take it. */
function clearRounds(technique: Technique): Turn[] | undefined {
  const turns: Turn[] = [];
  let proof = 0;
  for (const seed of SEEDS) {
    const game = Game.start(technique, seed);
    const turn = game.play(game.solution);
    const { state, refused, round } = turn;
    if (state === "stuck") continue;
    if (refused || !["round", "won", "ended"].includes(state)) return undefined;
    turns.push(turn);
    // A round that reads the same both ways says nothing of the order.
    proof += round.join() === round.toReversed().join() ? 0.5 : 1;
    if (proof >= 2) return turns;
  }
  return undefined;
}

/** A technique that has cleared these rounds, with no more waiting than they turned out to need. */
function quickened(technique: Technique, turns: readonly Turn[]): Technique {
  const { route, reading, quiet, grip } = technique;
  const between = turns.flatMap(({ views }) => views.slice(0, -1));
  const waits = between.flatMap(({ from, passed }) =>
    passed.map(({ at, length, text }) => (text ? 0 : length - Math.max(0, from - at))),
  );
  const atStart: Quiet = (view) =>
    quietOf(picturesShown(view, reading).length > 0 ? quiet : route.quiet, view);
  const pause = grip.patience + Math.max(0, ...waits);
  return { ...technique, pause, route: { ...route, quiet: atStart } };
}
