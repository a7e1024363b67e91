import type { Game } from "../../core/game";
import { ok } from "../../../common/result";
import { lookUp } from "../../../common/vocabulary";
import { oneMove } from "../../core/typing";
import { current, itemsOf } from "./circular-list";
import { restore } from "./restore";
import { checkSettings, SETTINGS } from "./settings";
import { setUp, takeTurn, turnsOf, winnerOf } from "./turn";
import type { Snakes } from "./types";

// An empty line rolls too, so that Enter is enough.
const COMMANDS = { roll: ["", "r", "roll", "l", "lance", "lancer"] };

/** Snakes and ladders: the first player on the last tile wins. */
export const snakes: Game<Snakes> = {
  name: "snakes",
  fields: SETTINGS,
  checkSettings,
  start: (settings) => ok({ state: setUp(settings), events: [] }),
  parseMoves: (line) => oneMove(line, lookUp(COMMANDS, line)),
  formatMove: (move) => move,
  apply: (state, _move, dice) => ok(takeTurn(state, dice)),
  status: (state) => (winnerOf(state) === null ? "playing" : "won"),
  score: (state) => (winnerOf(state) === null ? 0 : turnsOf(state)),
  tally: ({ rolls }) => ({ rolls }),
  publish: (state) => ({
    ...state.settings.board,
    finish: state.settings.finish,
    positions: itemsOf(state.players).map((player) => player.position),
    current: current(state.players).name,
    winner: winnerOf(state),
  }),
  restore,
};
