import { GAMES_WITH_LEVELS } from "../../games/catalogue";
import type { GameWithLevels } from "../../games/core/definition";
import type { Puzzle } from "../../games/core/levels/level";
import { dealMatch } from "../../games/core/opening";
import { DALEKS_LEVELS } from "../../games/daleks/levels";
import { TRAIN_LEVELS } from "../../games/train/levels";
import { quantile, run, type Figure } from "./measure";

const STARTS = 5;

const BIG_FIELD: Puzzle = {
  numbers: { zappers: 9 },
  rows: Array.from({ length: 20 }, (_, y) => {
    if (y === 19) return "@".padStart(30, ".");
    return (y === 0 ? "D..D..D..D" : y % 3 === 0 ? "D" : "").padEnd(30, ".");
  }),
};

const BIG_TRACK: Puzzle = {
  numbers: { energy: 30, capacity: 10, moveCost: 1, craneCost: 5 },
  rows: [`G${"9.7+.....".repeat(9)}W`],
};

function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The slowest hint on the way to par, in any of a game's levels. */
function slowestHint(game: GameWithLevels): number {
  const times = game.levels.shipped.flatMap(({ name }) => {
    const dealt = dealMatch(game, { level: name }, "bench");
    if (!dealt.ok) throw new Error(`${name} does not start`);
    const { match } = dealt.value;
    const hints: number[] = [];
    while (match.status === "playing") {
      hints.push(millisecondsOf(() => match.play(game.bot?.advise(match.state).move)));
    }
    return hints;
  });
  return Math.max(...times);
}

/** How long levels keep one waiting: to start, for a hint, and to be refused as too big. */
export function levels(): Figure[] {
  const shipped = GAMES_WITH_LEVELS.flatMap((game) => {
    const { name } = game.rules;
    const starts = Array.from({ length: STARTS }, () => run(`${name} --level 20 --json`).seconds);
    return [
      {
        what: `Starting level 20 of ${name}`,
        value: `${(1000 * quantile(starts, 0.5)).toFixed(0)} ms`,
      },
      {
        what: `Slowest hint in the levels of ${name}`,
        value: `${slowestHint(game).toFixed(0)} ms`,
      },
    ];
  });
  const refusals = (
    [
      [DALEKS_LEVELS, BIG_FIELD],
      [TRAIN_LEVELS, BIG_TRACK],
    ] as const
  ).map(([{ game, solve }, puzzle]) => ({
    what: `Refusing a level of ${game} as too big`,
    value: `${millisecondsOf(() => solve(puzzle)).toFixed(0)} ms`,
  }));
  return [...shipped, ...refusals];
}
