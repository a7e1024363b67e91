// From the plain values of a pupil's game to the train's state, and back.

import { inGarage } from "../../../games/train/rules/layout";
import { SETTINGS } from "../../../games/train/rules/settings";
import type { Lot, Order, TrainState } from "../../../games/train/rules/types";
import type { Table } from "../shapes";

/** An order as `read_orders` gives it. */
export type PlainOrder = ["f" | "b" | "g" | "l" | "u", number | null];

/** A train with energy to spare, on a long track where some crates still wait. */
export function trainWith(change: Partial<TrainState>, capacity = 100, moveCost = 1): TrainState {
  const settings = {
    ...{ capacity, moveCost, energy: SETTINGS.energy.max, craneCost: 0 },
    ...{ lots: 1, chargers: 0, length: undefined, anyLayout: true },
  };
  const layout = { length: 1000, lots: [{ position: 1, crates: 1 }], chargers: [] };
  return { ...inGarage(settings, layout), ...change };
}

/** The lots in a dictionary of crates by cell. */
export function lotsIn(crates: Table): Lot[] {
  const lots = Object.entries(crates).map(([cell, n]) => ({ position: Number(cell), crates: n }));
  return lots.filter((lot) => lot.crates > 0);
}

/** The dictionary of these lots. */
export function tableOf(lots: readonly Lot[]): Table {
  return Object.fromEntries(lots.map(({ position, crates }) => [position, crates]));
}

/** An order as a letter and a number. */
export function plainOrder(order: Order): PlainOrder {
  if (order.type === "go") return ["g", order.cell];
  if ("cells" in order) return [order.type === "forward" ? "f" : "b", order.cells];
  return [order.type === "load" ? "l" : "u", order.crates ?? null];
}

/** The order that a letter and a number stand for. */
export function orderOf([letter, number]: PlainOrder): Order {
  if (letter === "g") return { type: "go", cell: number ?? 0 };
  if (letter === "l" || letter === "u") {
    return { type: letter === "l" ? "load" : "unload", crates: number ?? undefined };
  }
  return { type: letter === "f" ? "forward" : "back", cells: number ?? 0 };
}
