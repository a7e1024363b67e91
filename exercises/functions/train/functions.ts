// The functions of the train, and the calls on which they are tried.

import * as v from "valibot";
import { chance, pick } from "../../../common/dice";
import { parseMoves } from "../../../games/train/rules/commands";
import { cellUnits, toEnergy } from "../../../games/train/rules/energy";
import { apply, stop } from "../../../games/train/rules/orders";
import type { Order, TrainState } from "../../../games/train/rules/types";
import { ruleFunction, type RuleFunction } from "../rule-function";
import { FLAG, list, orNone, plain, table, tuple, whole, word } from "../shapes";
import { drawCells, drawLine, drawLots, drawWeight, type Weight } from "./draws";
import { lotsIn, orderOf, plainOrder, tableOf, trainWith } from "./positions";

const CELL = whole(0, 999);
const CRATES = whole(0, 1000);
const COUNT = whole(1, 1000);
const ENERGY = plain(v.pipe(v.number(), v.minValue(-1e6), v.maxValue(1e6)));
const LOTS = table(CRATES);

type Journey = [start: number, end: number, energy: number, ...Weight];

/** The state after an order, or the same one if the order is refused. */
export function after(state: TrainState, order: Order): TrainState {
  const done = apply(state, order);
  return done.ok ? done.value.state : state;
}

/** The energy for one cell. */
export const cellCost = ruleFunction(
  {
    name: "cell_cost",
    parameters: "load, capacity, move_cost",
    takes: [CRATES, COUNT, COUNT],
    gives: ENERGY,
  },
  {
    reference(load, capacity, moveCost) {
      const { settings } = trainWith({}, capacity, moveCost);
      return toEnergy(settings, cellUnits(settings, load));
    },
    edges: [
      [0, 1, 1],
      [1, 1, 1],
      [1, 20, 1],
    ],
    draw: drawWeight,
  },
);

/** The energy from one cell to another. */
export const journeyCost = ruleFunction(
  {
    name: "journey_cost",
    parameters: "start, end, load, capacity, move_cost",
    takes: [CELL, CELL, CRATES, COUNT, COUNT],
    gives: ENERGY,
  },
  {
    reference(position, cell, load, capacity, moveCost) {
      const train = trainWith({ position, load }, capacity, moveCost);
      return toEnergy(train.settings, after(train, { type: "go", cell }).unitsSpent);
    },
    edges: [
      [0, 1, 0, 1, 1],
      [1, 0, 0, 1, 1],
      [99, 0, 19, 20, 3],
    ],
    draw: (dice, size) => [...drawCells(dice, size), ...drawWeight(dice, size)],
  },
);

/** The cell that an order aims at. */
export const destination = ruleFunction(
  {
    name: "destination",
    parameters: "position, order, number, length",
    takes: [CELL, word(["f", "b", "g"]), CELL, COUNT],
    gives: orNone(whole(-999, 1999)),
  },
  {
    reference(position, letter, number, length) {
      const done = apply(trainWith({ position, length }), orderOf([letter, number]));
      return done.ok ? done.value.state.position : null;
    },
    edges: [
      [0, "b", 1, 50],
      [1, "b", 1, 50],
      [0, "g", 49, 50],
      [0, "g", 50, 50],
      [0, "g", 0, 50],
    ],
    draw(dice, size) {
      const length = dice.between(50, 50 + 5 * size);
      const position = dice.between(0, length - 1);
      const target = pick(dice, [
        -1,
        0,
        position,
        length - 1,
        length,
        dice.between(-9, length + 9),
      ]);
      if (target === position || (target >= 0 && chance(dice, 35)))
        return [position, "g", target, length];
      return [position, target > position ? "f" : "b", Math.abs(target - position), length];
    },
  },
);

/** The crates that an order loads. */
export const cratesToLoad = ruleFunction(
  {
    name: "crates_to_load",
    parameters: "wanted, lying, load, capacity",
    takes: [orNone(COUNT), CRATES, CRATES, COUNT],
    gives: CRATES,
  },
  {
    reference(wanted, lying, load, capacity) {
      const train = trainWith({ position: 1, load, lots: lotsIn({ 1: lying }) }, capacity);
      return after(train, orderOf(["l", wanted])).load - load;
    },
    edges: [
      [null, 0, 0, 1],
      [null, 1, 1, 1],
      [1, 1, 0, 1],
      [1, 0, 0, 1],
    ],
    draw(dice, size) {
      const [load, capacity] = drawWeight(dice, size);
      const lying = dice.between(0, 9);
      const near = Math.max(1, pick(dice, [lying, capacity - load]) + dice.between(-1, 1));
      return [pick(dice, [null, near, near, dice.between(1, 4)]), lying, load, capacity];
    },
  },
);

/** Where crates go when they are set down. */
export const unload = ruleFunction(
  {
    name: "unload",
    parameters: "crates, position, lots, length",
    takes: [COUNT, CELL, LOTS, COUNT],
    gives: tuple(LOTS, CRATES),
  },
  {
    reference(crates, position, lots, length) {
      const train = trainWith({ position, length, load: crates, lots: lotsIn(lots) });
      const done = after(train, { type: "unload" });
      return [tableOf(done.lots), done.delivered];
    },
    edges: [
      [1, 0, {}, 50],
      [1, 48, {}, 50],
      [1, 49, {}, 50],
      [1, 49, {}, 51],
    ],
    draw(dice, size) {
      const length = dice.between(50, 50 + 5 * size);
      const cell = dice.between(0, length - 2);
      const position = pick(dice, [cell, cell, length - 2, length - 1]);
      return [dice.between(1, 2 * size), position, drawLots(dice, size, cell), length];
    },
  },
);

/** What the stop after an order comes to. */
export const afterOrder = ruleFunction(
  {
    name: "after_order",
    parameters: "position, energy, load, lots, chargers, cut_short",
    takes: [CELL, ENERGY, CRATES, LOTS, list(CELL), FLAG],
    gives: word(["won", "recharge", "lost", "playing"]),
  },
  {
    reference(position, energy, load, lots, chargers, interrupted) {
      const train = trainWith({ position, load, lots: lotsIn(lots), chargers });
      const state = { ...train, unitsLeft: energy * train.settings.capacity };
      const stopped = stop({ state, events: [], interrupted });
      return stopped.events.at(-1)?.type === "recharge" ? "recharge" : stopped.state.status;
    },
    edges: [
      [0, 0, 1, {}, [], false],
      [0, 0.5, 0, {}, [], true],
      [1, 0.05, 0, {}, [], false],
    ],
    draw(dice, size) {
      const position = pick(dice, [0, dice.between(1, 4 * size), dice.between(1, 4 * size)]);
      const energy = pick(dice, [0, dice.between(1, 20) / 20, dice.between(1, 10 * size)]);
      const load = pick(dice, [0, dice.between(0, size)]);
      const lots = chance(dice, 50) ? {} : drawLots(dice, size, position);
      const chargers = Object.keys(drawLots(dice, size, position))
        .map(Number)
        .filter((cell) => cell > 0);
      return [position, energy, load, lots, chargers, chance(dice, 30)];
    },
  },
);

/** A journey on the energy that is left. */
export const travel: RuleFunction<Journey, [number, number]> = ruleFunction(
  {
    name: "travel",
    parameters: "start, end, energy, load, capacity, move_cost",
    takes: [CELL, CELL, ENERGY, CRATES, COUNT, COUNT],
    gives: tuple(CELL, ENERGY),
  },
  {
    reference(position, cell, energy, load, capacity, moveCost) {
      const unitsLeft = Math.round(energy * capacity);
      const done = after(trainWith({ position, load, unitsLeft }, capacity, moveCost), {
        type: "go",
        cell,
      });
      return [done.position, toEnergy(done.settings, done.unitsLeft)];
    },
    // Floating point holds quarters exactly. With other loads, it may miss that the energy is just enough.
    isFair: (start, end, energy, load, capacity, moveCost) =>
      (4 * load) % capacity === 0 ||
      travel.reference(start, end, energy, load, capacity, moveCost)[1] > 0,
    edges: [
      [0, 1, 1, 0, 1, 1],
      [1, 0, 1, 0, 1, 1],
      [0, 2, 1, 1, 1, 1],
      [9, 0, 5, 1, 4, 1],
    ],
    draw(dice, size) {
      const [start, end] = drawCells(dice, size);
      const weight = drawWeight(dice, size);
      const cells = pick(dice, [Math.abs(end - start), dice.between(0, 3 * size)]);
      const [, capacity] = weight;
      const units = Math.round(journeyCost.reference(0, cells, ...weight) * capacity);
      return [start, end, Math.max(1, units + dice.between(-1, 1)) / capacity, ...weight];
    },
  },
);

/** The orders in a line, in their shortest form only. */
export const readOrders = ruleFunction(
  {
    name: "read_orders",
    parameters: "line",
    takes: [plain(v.pipe(v.string(), v.maxLength(200)))],
    gives: orNone(list(tuple(word(["f", "b", "g", "l", "u"]), orNone(CELL)))),
  },
  {
    reference(line) {
      const orders = parseMoves(line);
      return orders.ok ? orders.value.map(plainOrder) : null;
    },
    edges: [["f"], ["b"], ["l"], ["u"], ["g"], ["g0"], ["b0"], ["l0"], ["u0"], [" "], ["g100"]],
    draw: (dice, size) => [drawLine(dice, size)],
  },
);
