// The plain plan decides which layouts are dealt. Changing it would change what a seed deals.

import { apply } from "./orders";
import type { Order, TrainState } from "./types";

/**
 * The plain plan's next order: fetch the lot nearest the garage, deliver when full or when no lot
 * is left, then go home, stopping at every charging point on the way.
 */
export function plainOrder(state: TrainState): Order {
  const { position, load, lots, chargers } = state;
  const lot = load < state.settings.capacity ? lots[0] : undefined;
  const target = lot?.position ?? (load > 0 ? state.length - 1 : 0);
  if (target === position) return { type: lot ? "load" : "unload" };

  const charger =
    target > position
      ? chargers.find((cell) => cell > position && cell < target)
      : chargers.findLast((cell) => cell < position && cell > target);
  return { type: "go", cell: charger ?? target };
}

/** The state in which the plain plan wins, or undefined if it does not. */
export function playPlainPlan(start: TrainState): TrainState | undefined {
  let state = start;
  while (state.status === "playing") {
    const played = apply(state, plainOrder(state));
    if (!played.ok || played.value.interrupted) return undefined;
    state = played.value.state;
  }
  return state.status === "won" ? state : undefined;
}
