// The functions of snakes and ladders, and the calls on which they are tried.

import { chance, pick, type Dice } from "../../../common/dice";
import { buildBoard, DIE_FACES, followRoll } from "../../../games/snakes/rules/board";
import { circleOf, itemsOf, rotate } from "../../../games/snakes/rules/circular-list";
import { MAX_PLAYERS, seatPlayers } from "../../../games/snakes/rules/player";
import { setUp, takeTurn, winnerOf } from "../../../games/snakes/rules/turn";
import type { SnakesState } from "../../../games/snakes/rules/types";
import { loadedDice, ruleFunction } from "../rule-function";
import { FLAG, list, orNone, table, tuple, whole, type Table } from "../shapes";

const TILE = whole(0, 999);
const JUMPS = table(TILE);
const PLAYER = whole(0, MAX_PLAYERS - 1);
const ROLL = whole(0, DIE_FACES);

/** Whose turn follows. */
export const nextPlayer = ruleFunction(
  {
    name: "next_player",
    parameters: "player, players",
    takes: [PLAYER, whole(1, MAX_PLAYERS)],
    gives: PLAYER,
  },
  {
    reference: (player, players) => rotate({ ...seatPlayers(players), cursor: player }).cursor,
    edges: [],
    draw(dice) {
      const players = dice.between(1, MAX_PLAYERS);
      return [dice.between(0, players - 1), players];
    },
  },
);

/** A tile's three facts. */
export const makeTile = ruleFunction(
  {
    name: "make_tile",
    parameters: "number, jumps",
    takes: [TILE, JUMPS],
    gives: tuple(TILE, FLAG, TILE),
  },
  {
    reference(number, jumps) {
      const tile = buildBoard(planOf(jumps, number)).tiles[number];
      return [number, tile?.hasJump ?? false, tile?.destination ?? 0];
    },
    edges: [
      [0, {}],
      [0, { 5: 0 }],
    ],
    draw: drawTile,
  },
);

/** The end of a snake or a ladder. */
export const jump = ruleFunction(
  { name: "jump", parameters: "tile, jumps", takes: [TILE, JUMPS], gives: TILE },
  {
    reference: (tile, jumps) => followRoll(buildBoard(planOf(jumps, tile)), "bounce", tile, 0).end,
    edges: [
      [0, {}],
      [0, { 5: 0 }],
    ],
    draw: drawTile,
  },
);

/** The tile that a count reaches. */
export const bounce = ruleFunction(
  { name: "bounce", parameters: "total, last", takes: [TILE, TILE], gives: TILE },
  {
    reference: (total, last) =>
      followRoll(buildBoard(planOf({}, last)), "bounce", 0, total).reached,
    edges: [98, 99, 100, 101, 102, 103, 104].map((total) => [total, 99]),
    draw(dice, size) {
      const last = drawLast(dice, size);
      return [drawStart(dice, last) + dice.between(1, DIE_FACES), last];
    },
  },
);

/** The player on the last tile. */
export const winner = ruleFunction(
  {
    name: "winner",
    parameters: "positions, last",
    takes: [list(TILE), TILE],
    gives: orNone(PLAYER),
  },
  {
    reference(positions, last) {
      const start = positionOf(positions, 0, {}, last);
      const inTurn = positions.map((_, cursor) => ({ ...start.players, cursor }));
      return (
        inTurn.map((players) => winnerOf({ ...start, players })).find((one) => one !== null) ?? null
      );
    },
    edges: [
      [[0], 12],
      [[12], 12],
      [[11], 12],
      [[0, 0, 0, 0, 0, 12], 12],
    ],
    draw(dice, size) {
      const last = drawLast(dice, size);
      const positions = drawPositions(dice, size, last);
      const place = dice.between(0, positions.length - 1);
      return [chance(dice, 60) ? positions.with(place, last) : positions, last];
    },
  },
);

/** Where a roll ends. */
export const landing = ruleFunction(
  {
    name: "landing",
    parameters: "tile, roll, jumps, last",
    takes: [TILE, ROLL, JUMPS, TILE],
    gives: TILE,
  },
  {
    reference: (tile, roll, jumps, last) =>
      followRoll(buildBoard(planOf(jumps, last)), "bounce", tile, roll).end,
    edges: [
      [0, 1, {}, 12],
      [11, 1, {}, 12],
      [11, 2, {}, 12],
      [11, 6, {}, 12],
      [1, 1, { 2: 0 }, 12],
    ],
    draw(dice, size) {
      const last = drawLast(dice, size);
      const [tile, roll] = [drawStart(dice, last), dice.between(1, DIE_FACES)];
      return [tile, roll, drawJumps(dice, size, bounce.reference(tile + roll, last), last), last];
    },
  },
);

/** A whole turn. */
export const playTurn = ruleFunction(
  {
    name: "play_turn",
    parameters: "positions, player, roll, jumps, last",
    takes: [list(TILE), PLAYER, ROLL, JUMPS, TILE],
    gives: tuple(list(TILE), PLAYER),
  },
  {
    reference(positions, player, roll, jumps, last) {
      const { state } = takeTurn(positionOf(positions, player, jumps, last), loadedDice(roll));
      return [positionsIn(state), state.players.cursor];
    },
    edges: [
      [[0], 0, 1, {}, 12],
      [[0, 0], 1, 6, {}, 12],
      [[11, 0], 0, 2, {}, 12],
      [[0, 0], 0, 1, { 1: 12 }, 12],
    ],
    draw(dice, size) {
      const [tile, roll, jumps, last] = landing.draw(dice, size);
      const others = drawPositions(dice, size, last);
      const player = dice.between(0, others.length - 1);
      return [others.with(player, tile), player, roll, jumps, last];
    },
  },
);

/** Each player's tile. */
export function positionsIn({ players }: SnakesState): number[] {
  return itemsOf(players).map(({ position }) => position);
}

/** A position with the players on these tiles, and the turn with this one. */
export function seated(state: SnakesState, positions: number[], cursor: number): SnakesState {
  const players = circleOf(positions.map((position, name) => ({ name, position })));
  return { ...state, players: { ...players, cursor } };
}

function positionOf(positions: number[], player: number, jumps: Table, last: number): SnakesState {
  const start = setUp({ players: positions.length, finish: "bounce", board: planOf(jumps, last) });
  return seated(start, positions, player);
}

function planOf(jumps: Table, lastTile: number): SnakesState["settings"]["board"] {
  return {
    lastTile,
    jumps: Object.entries(jumps).map(([from, to]) => ({ from: Number(from), to })),
  };
}

function drawLast(dice: Dice, size: number): number {
  return chance(dice, 25) ? 99 : dice.between(12, 12 * size);
}

function drawStart(dice: Dice, last: number): number {
  return dice.between(chance(dice, 50) ? last - DIE_FACES : 0, last - 1);
}

function drawPositions(dice: Dice, size: number, last: number): number[] {
  const length = 1 + ((size + dice.between(0, 1)) % MAX_PLAYERS);
  return Array.from({ length }, () => drawStart(dice, last));
}

/** Some jumps, often from this tile, and then often from where that one leads. */
function drawJumps(dice: Dice, size: number, tile: number, last: number): Table {
  const jumps: Record<number, number> = {};
  let from = tile;
  for (let count = dice.between(0, 1 + Math.ceil(size / 3)); count > 0; count--) {
    if (chance(dice, 35)) from = dice.between(1, last - 1);
    const to = pick(dice, [0, last, tile, dice.between(1, last), dice.between(1, last)]);
    if (from !== to && from > 0 && from < last) jumps[from] ??= to;
    from = to;
  }
  return jumps;
}

function drawTile(dice: Dice, size: number): [number, Table] {
  const last = drawLast(dice, size);
  const tile = dice.between(0, last);
  return [tile, drawJumps(dice, size, tile, last)];
}
