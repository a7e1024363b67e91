// A cell costs move cost × (1 + load / capacity), which is seldom a whole number. So energy is
// counted in units of 1 / capacity: every cost is then whole, and sums never drift.

import type { TrainSettings } from "./settings";

/** The units in a full battery. */
export function fullUnits({ energy, capacity }: TrainSettings): number {
  return energy * capacity;
}

/** The units that one cell costs with this many crates aboard. */
export function cellUnits({ moveCost, capacity }: TrainSettings, load: number): number {
  return moveCost * (capacity + load);
}

/** The units that one use of the crane costs. */
export function craneUnits({ craneCost, capacity }: TrainSettings): number {
  return craneCost * capacity;
}

/** Units as the energy that players see. */
export function toEnergy({ capacity }: TrainSettings, units: number): number {
  return units / capacity;
}
