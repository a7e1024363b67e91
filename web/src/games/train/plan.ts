// What the player is about to ask for. Whether it can be done is for the rules to say.

import { apply, cratesAt } from "../../../../games/train/rules/orders";
import type { Order, TrainState } from "../../../../games/train/rules/types";

/** The cells worth stopping on, in order: the two ends, the lots and the charging points. */
export function stopsOf({
  length,
  lots,
  chargers,
}: Pick<TrainState, "length" | "lots" | "chargers">): number[] {
  const cells = new Set([0, ...lots.map(({ position }) => position), ...chargers, length - 1]);
  return [...cells].sort((a, b) => a - b);
}

/** The next of those cells, going forward (1) or back (-1). */
export function nextStop(state: TrainState, from: number, way: number): number {
  const stops = way > 0 ? stopsOf(state) : stopsOf(state).reverse();
  return stops.find((cell) => Math.sign(cell - from) === way) ?? from;
}

/** The cell that a finger meant: a stop, if it fell on one or just beside it. */
export function meantCell(state: TrainState, touched: number): number {
  const stops = stopsOf(state).filter((cell) => cell !== state.position);
  if (touched === state.position) return touched;
  return [touched, touched + 1, touched - 1].find((cell) => stops.includes(cell)) ?? touched;
}

/** The first and the last cell that the energy can pay for. */
export function reachOf(state: TrainState): [number, number] {
  const farthest = (cell: number): number => outcome(state, { type: "go", cell }).position;
  return [farthest(0), farthest(state.length - 1)];
}

/** The state after an order; the same state if it is refused. */
export function outcome(state: TrainState, order: Order): TrainState {
  const played = apply(state, order);
  return played.ok ? played.value.state : state;
}

/** The most crates that the crane could load here, and unload. */
export function craneLimits(state: TrainState): Record<"load" | "unload", number> {
  const room = state.settings.capacity - state.load;
  return { load: Math.min(room, cratesAt(state, state.position)), unload: state.load };
}

/** The cell to go to, and the number of crates for the crane. */
export interface Plan {
  readonly target: number;
  readonly crates: number;
}

/** The plan that the controls start from: the hint's, or to stay and move all the crates. */
export function firstPlan(state: TrainState, hint: Order | undefined): Plan {
  const limits = craneLimits(state);
  const target = hint ? outcome(state, hint).position : state.position;
  if (hint?.type === "load" || hint?.type === "unload") {
    return { target, crates: hint.crates ?? limits[hint.type] };
  }
  return { target, crates: limits.load || limits.unload };
}

/** The crane's order for a plan. With nothing to lift, it is one that the rules will explain. */
export function craneOrder(state: TrainState, type: "load" | "unload", plan: Plan): Order {
  const crates = Math.min(plan.crates, craneLimits(state)[type]);
  return crates > 0 ? { type, crates } : { type };
}
