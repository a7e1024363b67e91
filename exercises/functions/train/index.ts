import { formatMove } from "../../../games/train/rules/commands";
import { fullUnits, toEnergy } from "../../../games/train/rules/energy";
import { cratesAt } from "../../../games/train/rules/orders";
import type { Order, Train, TrainState } from "../../../games/train/rules/types";
import { question, type FunctionSet, type Question, type Turn } from "../rule-function";
import { consoleLoop } from "./console-loop";
import { after, afterOrder, cellCost, cratesToLoad, destination } from "./functions";
import { journeyCost, readOrders, travel, unload } from "./functions";
import { FUNCTIONS, SETTING } from "./handout";
import { lotsIn, orderOf, plainOrder, tableOf } from "./positions";

type Questions = Question<TrainState>[];

/** The train as an exercise. */
export const TRAIN: FunctionSet<Train> = {
  setting: SETTING,
  functions: FUNCTIONS,
  consoleLoop,
  settings: {},
  questionsOf,
};

function questionsOf(turn: Turn<Train>): Questions {
  const { before, move } = turn;
  const isToWarehouse = move.type === "go" && move.toWarehouse;
  const order: Order = isToWarehouse ? { type: "go", cell: before.length - 1 } : move;
  return [
    question(readOrders, [formatMove(order).replace(" ", "")], (orders) =>
      (orders ?? []).map(orderOf).reduce(after, before),
    ),
    ...aboutJourney({ ...turn, move: order }),
    ...aboutCrane(turn),
    ...aboutStop(turn),
  ];
}

function aboutJourney({ before, move }: Turn<Train>): Questions {
  const [letter, number] = plainOrder(move);
  if (letter === "l" || letter === "u" || number === null) return [];
  const { settings, position, load, length } = before;
  const energy = toEnergy(settings, before.unitsLeft);
  const at = (cell: number, left: number): TrainState | undefined => {
    const unitsLeft = Math.round(left * settings.capacity);
    const fits = cell >= 0 && cell < length && unitsLeft >= 0;
    const unitsSpent = Math.max(0, before.unitsSpent + before.unitsLeft - unitsLeft);
    return fits ? { ...before, position: cell, unitsLeft, unitsSpent } : undefined;
  };
  const aim = question(destination, [position, letter, number, length], (cell) =>
    at(cell ?? position, energy),
  );
  const end = destination.reference(position, letter, number, length);
  if (end === null) return [aim];

  const weight = [load, settings.capacity, settings.moveCost] as const;
  const [reached] = travel.reference(position, end, energy, ...weight);
  const cells = Math.abs(reached - position);
  return [
    aim,
    question(cellCost, [...weight], (cost) => at(reached, energy - cells * cost)),
    question(journeyCost, [position, reached, ...weight], (cost) => at(reached, energy - cost)),
    question(travel, [position, end, energy, ...weight], (answer) => at(...answer)),
  ];
}

function aboutCrane({ before, move, step }: Turn<Train>): Questions {
  const { position, load, length, settings } = before;
  const lots = tableOf(before.lots);
  if (move.type === "load") {
    const lying = cratesAt(before, position);
    return [
      question(cratesToLoad, [move.crates ?? null, lying, load, settings.capacity], (crates) => {
        return {
          ...before,
          load: load + crates,
          lots: lotsIn({ ...lots, [position]: lying - crates }),
        };
      }),
    ];
  }
  const crates = load - (step?.state.load ?? load);
  if (crates === 0) return [];
  return [
    question(unload, [crates, position, lots, length], ([left, delivered]) => {
      const lying = lotsIn(left);
      if (lying.some((lot) => lot.position >= length)) return undefined;
      return {
        ...before,
        lots: lying,
        load: load - crates,
        delivered: before.delivered + delivered,
      };
    }),
  ];
}

function aboutStop({ before, step }: Turn<Train>): Questions {
  if (!step) return [];
  const { state, interrupted = false } = step;
  const { settings, position, load, chargers } = state;
  const unitsLeft = before.unitsLeft - (state.unitsSpent - before.unitsSpent);
  const [energy, lots] = [toEnergy(settings, unitsLeft), tableOf(state.lots)];
  return [
    question(
      afterOrder,
      [position, energy, load, lots, [...chargers], interrupted],
      (status): TrainState =>
        status === "recharge"
          ? { ...state, status: "playing", unitsLeft: fullUnits(settings) }
          : { ...state, status, unitsLeft },
    ),
  ];
}
