import { itemsOf } from "./rules/circular-list";
import { winnerOf } from "./rules/turn";
import type { SnakesState } from "./rules/types";
import type { SnakesWords } from "./words";

/** The board's jumps and goal, as long as they matter, then where everyone stands. */
export function describe(state: SnakesState, words: SnakesWords): string[] {
  const plan = state.settings.board;
  const list = (label: string, up: boolean): string[] => {
    const jumps = plan.jumps.filter(({ from, to }) => to > from === up);
    const text = jumps.map(({ from, to }) => `${from}→${to}`).join(", ");
    return jumps.length > 0 ? [`${label} ${text}.`] : [];
  };
  const guide = [
    ...list(words.labels.ladders, true),
    ...list(words.labels.snakes, false),
    words.goal(plan.lastTile),
  ];
  const standings = itemsOf(state.players).map(({ name, position }) =>
    words.standing(words.player(state.settings, name), position),
  );
  return [...(winnerOf(state) === null ? guide : []), standings.join(" ")];
}
