// How to get from one cell to another without running flat.
//
// Stopping costs nothing, so all that matters of a route is the last charging point that it uses:
// none, the nearest before the target, or the nearest beyond it. An order cut short on a charging
// point adds nothing either, as it costs exactly what an order to go there does.

import { cellUnits, fullUnits } from "../energy";
import type { TrainState } from "../types";

/** What no order changes. */
export type Track = Pick<TrainState, "settings" | "length" | "chargers">;

/** The train about to set off. */
export type Departure = Pick<TrainState, "position" | "load" | "unitsLeft">;

/** A way to a cell. */
export interface Route {
  /** Where its first order goes: a charging point, or the cell itself. */
  readonly firstStop: number;
  readonly units: number;
  /** What is left on arrival, which may be nothing. */
  readonly unitsLeft: number;
}

/** The routes to `target` that are worth trying: three at most. */
export function routesTo(track: Track, from: Departure, target: number): Route[] {
  const perCell = cellUnits(track.settings, from.load);
  const direct = Math.abs(target - from.position) * perCell;
  const routes = [{ firstStop: target, units: direct, unitsLeft: from.unitsLeft - direct }];

  for (const way of [-1, 1]) {
    const charger = nextCharger(track, target, way);
    if (charger === undefined || charger === from.position) continue;
    const firstStop = firstStopToward(track, from, charger);
    if (firstStop === undefined) continue;
    const before = Math.abs(firstStop - from.position) + Math.abs(charger - firstStop);
    const after = Math.abs(target - charger);
    const unitsLeft = fullUnits(track.settings) - after * perCell;
    routes.push({ firstStop, units: (before + after) * perCell, unitsLeft });
  }
  return routes.filter((route) => route.unitsLeft >= 0);
}

/** Where to stop first on the shortest way to a charging point, if it can be reached at all. */
function firstStopToward(track: Track, from: Departure, goal: number): number | undefined {
  const perCell = cellUnits(track.settings, from.load);
  const inReach = (cell: number): boolean => {
    return Math.abs(cell - from.position) * perCell <= from.unitsLeft;
  };
  if (inReach(goal)) return goal;

  // The farthest charging point in reach on the way; failing that, the one behind.
  const way = Math.sign(goal - from.position);
  const onTheWay = track.chargers.filter((cell) => {
    return (cell - from.position) * way > 0 && (goal - cell) * way >= 0;
  });
  if (way < 0) onTheWay.reverse();
  const firstStop = onTheWay.findLast(inReach) ?? nextCharger(track, from.position, -way);
  if (firstStop === undefined || !inReach(firstStop)) return undefined;

  let previous = firstStop;
  for (const cell of onTheWay.slice(onTheWay.indexOf(firstStop) + 1)) {
    if (Math.abs(cell - previous) * perCell > fullUnits(track.settings)) return undefined;
    previous = cell;
  }
  return firstStop;
}

/** The nearest charging point toward the warehouse (`way` 1) or the garage (-1). */
function nextCharger({ chargers }: Track, position: number, way: number): number | undefined {
  return way > 0
    ? chargers.find((cell) => cell > position)
    : chargers.findLast((cell) => cell < position);
}
