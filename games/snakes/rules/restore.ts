import * as v from "valibot";
import type { Impossible } from "../../core/game";
import { whole } from "../../../common/shapes";
import { restoreWith, settingsShape } from "../../core/restore";
import type { Result } from "../../../common/result";
import { buildBoard } from "./board";
import { findTrap } from "./check-board";
import { checkSettings } from "./settings";
import type { SnakesState } from "./types";

/** Checks a saved state. */
export function restore(data: unknown): Result<SnakesState, Impossible> {
  const tile = v.object({ number: whole(), hasJump: v.boolean(), destination: whole() });
  const player = v.object({ name: whole(), position: whole() });
  const shape = v.object({
    settings: settingsShape(checkSettings),
    board: v.object({ tiles: v.array(tile) }),
    players: v.object({
      nodes: v.array(v.object({ item: player, next: whole() })),
      cursor: whole(),
    }),
    rolls: whole(),
  });
  return restoreWith<SnakesState>(shape, data, ({ settings, board, players, rolls }) => {
    const { nodes, cursor } = players;
    const { lastTile } = settings.board;
    const positions = nodes.map(({ item }) => item.position);
    const linked = nodes.every(({ item, next }, i) => {
      return item.name === i && next === (i + 1) % settings.players;
    });
    return {
      board: JSON.stringify(board) === JSON.stringify(buildBoard(settings.board)),
      "players.nodes": nodes.length === settings.players && linked,
      "players.cursor": cursor < nodes.length,
      players:
        positions.every((at, i) => at < lastTile || (at === lastTile && i === cursor)) &&
        findTrap(settings.board, settings.finish, positions) === undefined,
      // The turn passes after every roll but the one that wins.
      rolls:
        (positions.includes(lastTile) ? rolls - 1 : rolls) % settings.players === cursor &&
        (rolls > 0 || positions.every((at) => at === 0)),
    };
  });
}
