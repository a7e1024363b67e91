// The functions of Daleks, and the calls on which they are tried.

import * as v from "valibot";
import { pick, type Dice } from "../../../common/dice";
import * as field from "../../../games/daleks/rules/field";
import { march } from "../../../games/daleks/rules/march";
import { landingTest } from "../../../games/daleks/rules/placement";
import { afterZap } from "../../../games/daleks/rules/steps";
import { daleksTurn as playDaleks, worthOf } from "../../../games/daleks/rules/turn";
import { ruleFunction } from "../rule-function";
import { bag, FLAG, plain, tuple, whole } from "../shapes";
import { cellOf, drawCrowd, fieldOf, gameOn, positionOf, SIDE, type Cell } from "./positions";

const CELL = tuple(whole(0, SIDE - 1), whole(0, SIDE - 1));
/** A cell that may be off the field. */
const ANY_CELL = tuple(whole(-SIDE, SIDE), whole(-SIDE, SIDE));
const CELLS = bag(CELL);
const NUMBER = whole(0, Number.MAX_SAFE_INTEGER);

/** The distance in king's moves. */
export const distance = ruleFunction(
  { name: "distance", parameters: "a, b", takes: [ANY_CELL, ANY_CELL], gives: NUMBER },
  {
    reference: (a, b) => field.distance(positionOf(a), positionOf(b)),
    edges: [
      [
        [0, 0],
        [0, 0],
      ],
      [
        [1, 0],
        [0, 0],
      ],
      [
        [0, 1],
        [0, 0],
      ],
    ],
    draw: (dice, size) => [drawCell(dice, size), drawCell(dice, size)],
  },
);

/** The cell that a key leads to. */
export const neighbour = ruleFunction(
  {
    name: "neighbour",
    parameters: "cell, key",
    takes: [ANY_CELL, plain(v.picklist(field.KEYPAD))],
    gives: ANY_CELL,
  },
  {
    reference: (cell, key) => cellOf(field.neighbour(positionOf(cell), key)),
    edges: field.KEYPAD.map((key): [Cell, field.Direction] => [[0, 0], key]),
    draw: (dice, size) => [drawCell(dice, size), pick(dice, field.KEYPAD)],
  },
);

/** A Dalek's next cell. */
export const dalekStep = ruleFunction(
  { name: "dalek_step", parameters: "dalek, doctor", takes: [CELL, CELL], gives: CELL },
  {
    reference(dalek, doctor) {
      const [moved] = march(fieldOf(doctor, [dalek], []), () => true).field.daleks;
      return moved ? cellOf(moved) : dalek;
    },
    isFair: (dalek, doctor) => distance.reference(dalek, doctor) > 0,
    edges: [
      [
        [0, 0],
        [0, 2],
      ],
      [
        [0, 2],
        [0, 0],
      ],
      [
        [0, 0],
        [2, 0],
      ],
      [
        [2, 0],
        [0, 0],
      ],
    ],
    draw: distance.draw,
  },
);

/** Whether a cell is free. */
export const canStep = ruleFunction(
  {
    name: "can_step",
    parameters: "cell, daleks, heaps, width, height",
    takes: [ANY_CELL, CELLS, CELLS, NUMBER, NUMBER],
    gives: FLAG,
  },
  {
    reference: (cell, daleks, heaps, width, height) =>
      !field.obstacleAt(fieldOf(cell, daleks, heaps, width, height), positionOf(cell)),
    edges: (
      [
        [0, 0],
        [-1, 0],
        [0, -1],
        [3, 2],
        [4, 2],
        [3, 3],
      ] satisfies Cell[]
    ).map((cell) => [cell, [], [], 4, 3]),
    draw(dice, size) {
      const { doctor, daleks, heaps, width, height } = drawCrowd(dice, size);
      const [x, y] = doctor;
      const edge: Cell = pick(dice, [
        [-1, y],
        [x, -1],
        [width, y],
        [x, height],
      ]);
      const cell = pick(dice, [
        doctor,
        doctor,
        edge,
        pick(dice, [doctor, ...daleks]),
        heaps.at(-1) ?? doctor,
      ]);
      return [cell, daleks, heaps, width, height];
    },
  },
);

/** Whether a teleport may end on a cell. */
export const canLand = ruleFunction(
  {
    name: "can_land",
    parameters: "cell, doctor, daleks, heaps",
    takes: [CELL, CELL, CELLS, CELLS],
    gives: FLAG,
  },
  {
    reference(cell, doctor, daleks, heaps) {
      // The rules index every cell of a field, so it is no larger than it has to be.
      const side = 1 + Math.max(...[cell, doctor, ...daleks, ...heaps].flat());
      return landingTest(gameOn(fieldOf(doctor, daleks, heaps, side, side)))(positionOf(cell));
    },
    edges: [
      [[0, 0], [0, 1], [], []],
      [[0, 0], [0, 0], [], []],
      [[0, 0], [5, 5], [[0, 0]], []],
    ],
    draw(dice, size) {
      const { doctor, daleks, heaps, width, height } = drawCrowd(dice, size);
      const near = (): Cell => [
        dice.between(Math.max(0, width - 5), width),
        dice.between(Math.max(0, height - 5), height),
      ];
      const cell = pick(dice, [near(), near(), near(), doctor, heaps.at(-1) ?? near()]);
      return [cell, doctor, daleks.slice(0, 3), heaps];
    },
  },
);

/** What a zap leaves and earns. */
export const zap = ruleFunction(
  { name: "zap", parameters: "doctor, daleks", takes: [CELL, CELLS], gives: tuple(CELLS, NUMBER) },
  {
    reference(doctor, daleks) {
      const game = gameOn(fieldOf(doctor, daleks, []));
      const left = afterZap(game.field).daleks;
      return [left.map(cellOf), worthOf(game, game.field.daleks) - worthOf(game, left)];
    },
    edges: [
      [[0, 0], []],
      [
        [0, 0],
        [
          [0, 1],
          [1, 0],
        ],
      ],
    ],
    draw(dice, size) {
      const { doctor, daleks } = drawCrowd(dice, size);
      return [doctor, daleks];
    },
  },
);

/** What becomes of Daleks that have moved. */
export const crash = ruleFunction(
  {
    name: "crash",
    parameters: "doctor, daleks, heaps",
    takes: [CELL, CELLS, CELLS],
    gives: tuple(CELLS, CELLS),
  },
  {
    reference(doctor, daleks, heaps) {
      const after = march(fieldOf(doctor, daleks, heaps), () => false).field;
      return [after.daleks.map(cellOf), after.heaps.map(cellOf)];
    },
    edges: [
      [[0, 0], [], []],
      [[0, 0], [[0, 0]], []],
      [
        [0, 0],
        [
          [1, 1],
          [1, 1],
          [1, 1],
        ],
        [],
      ],
    ],
    draw(dice, size) {
      const { doctor, daleks, heaps } = drawCrowd(dice, size);
      const arrivals = daleks.map((dalek) =>
        pick(dice, [dalek, dalek, doctor, ...daleks.slice(0, 2), ...heaps]),
      );
      return [doctor, arrivals, heaps];
    },
  },
);

/** The Daleks' half of a turn. */
export const daleksTurn = ruleFunction(
  {
    name: "daleks_turn",
    parameters: "doctor, daleks, heaps",
    takes: [CELL, CELLS, CELLS],
    gives: tuple(CELLS, CELLS, NUMBER, FLAG),
  },
  {
    reference(doctor, daleks, heaps) {
      const { field: after, credits } = playDaleks(gameOn(fieldOf(doctor, daleks, heaps))).state;
      return [after.daleks.map(cellOf), after.heaps.map(cellOf), credits, field.isCaught(after)];
    },
    edges: [
      [[0, 0], [], []],
      [
        [0, 0],
        [
          [0, 3],
          [0, 2],
        ],
        [],
      ],
      [
        [1, 0],
        [
          [0, 3],
          [1, 3],
          [2, 3],
        ],
        [],
      ],
    ],
    draw(dice, size) {
      const { doctor, daleks, heaps, width, height } = drawCrowd(dice, size);
      const [x, y] = doctor;
      return [pick<Cell>(dice, [doctor, [width + 1, y], [x, height + 1]]), daleks, heaps];
    },
  },
);

function drawCell(dice: Dice, size: number): Cell {
  return [dice.between(0, 3 * size - 1), dice.between(0, 2 * size)];
}
