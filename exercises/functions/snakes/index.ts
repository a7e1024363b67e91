import type { Snakes, SnakesState } from "../../../games/snakes/rules/types";
import { question, type FunctionSet, type Question, type Turn } from "../rule-function";
import { consoleLoop } from "./console-loop";
import { bounce, jump, landing, makeTile, nextPlayer, playTurn, winner } from "./functions";
import { positionsIn, seated } from "./functions";
import { FUNCTIONS, SETTING } from "./handout";

/** Snakes and ladders as an exercise. */
export const SNAKES: FunctionSet<Snakes> = {
  setting: SETTING,
  functions: FUNCTIONS,
  consoleLoop,
  settings: {},
  questionsOf,
};

function questionsOf({ before, step, draws: [roll = 1] }: Turn<Snakes>): Question<SnakesState>[] {
  const { lastTile: last, jumps: all } = before.settings.board;
  const jumps = Object.fromEntries(all.map(({ from, to }) => [from, to]));
  const [start, end] = [positionsIn(before), positionsIn(step?.state ?? before)];
  const player = before.players.cursor;
  const tile = start[player] ?? 0;
  const reached = bounce.reference(tile + roll, last);

  const drawn = (positions: number[], next: number): SnakesState | undefined => {
    const fits = positions.length === start.length && positions.every((one) => one <= last);
    return fits && next < start.length ? seated(before, positions, next) : undefined;
  };
  const on = (to: number): SnakesState | undefined => drawn(start.with(player, to), player);
  const notWinning = end.findIndex((one) => one !== last);
  return [
    question(nextPlayer, [player, start.length], (next) => drawn(end, next)),
    question(makeTile, [reached, jumps], ([number, hasJump, to]) => on(hasJump ? to : number)),
    question(jump, [reached, jumps], on),
    question(bounce, [tile + roll, last], on),
    question(winner, [end, last], (who) => drawn(end, who ?? notWinning)),
    question(landing, [tile, roll, jumps, last], on),
    question(playTurn, [start, player, roll, jumps, last], (answer) => drawn(...answer)),
  ];
}
