import type { Dice } from "../../../common/dice";
import type { Step } from "../../core/game";
import { buildBoard, DIE_FACES, followRoll, lastTileOf } from "./board";
import { current, rotate, withCurrent } from "./circular-list";
import { seatPlayers } from "./player";
import type { SnakesSettings } from "./settings";
import type { Snakes, SnakesEvent, SnakesState } from "./types";

/** Seats the players and builds the board. Throws if the number of players is not 1 to 6. */
export function setUp(settings: SnakesSettings): SnakesState {
  const players = seatPlayers(settings.players);
  return { settings, board: buildBoard(settings.board), players, rolls: 0 };
}

/** The current player rolls and moves; unless that wins, the turn passes along the list. */
export function takeTurn(state: SnakesState, dice: Dice): Step<Snakes> {
  const { board, settings } = state;
  const { name: player, position: from } = current(state.players);
  const value = dice.between(1, DIE_FACES);
  const { reached, end } = followRoll(board, settings.finish, from, value);

  const last = lastTileOf(board);
  const overshot = from + value > last && reached !== last;
  const walk = !overshot ? "move" : settings.finish === "exact" ? "stay" : "bounce";
  const events: SnakesEvent[] = [
    { type: "roll", player, value },
    { type: walk, player, from, to: reached },
  ];
  if (end !== reached) {
    events.push({ type: end > reached ? "ladder" : "snake", player, from: reached, to: end });
  }

  const seated = withCurrent(state.players, { name: player, position: end });
  const players = end === last ? seated : rotate(seated);
  const moved = { settings, board, players, rolls: state.rolls + 1 };
  if (end === last) events.push({ type: "win", player, turns: turnsOf(moved) });
  return { state: moved, events };
}

/** The winner's name, or null while the game goes on. */
export function winnerOf({ board, players }: SnakesState): number | null {
  const { name, position } = current(players);
  return position === lastTileOf(board) ? name : null;
}

/** The turns taken by the player who rolled last. */
export function turnsOf({ rolls, settings }: SnakesState): number {
  return Math.ceil(rolls / settings.players);
}
