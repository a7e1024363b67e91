import type { Step } from "../../core/game";
import { fail, ok, type Result } from "../../../common/result";
import { cellUnits, craneUnits, fullUnits, toEnergy } from "./energy";
import type { Lot, Order, Train, TrainEvent, TrainRefusal, TrainState } from "./types";

type Outcome = Result<Step<Train>, TrainRefusal>;

/** Carries out one order, up to the stop that ends it. */
export function apply(state: TrainState, order: Order): Outcome {
  const done = carryOut(state, order);
  return done.ok ? ok(stop(done.value)) : done;
}

/** The crates lying on a cell. */
export function cratesAt({ lots }: TrainState, position: number): number {
  return lots.find((lot) => lot.position === position)?.crates ?? 0;
}

/** All the crates of the game, wherever they are. */
export function totalCrates({ lots, load, delivered }: TrainState): number {
  return lots.reduce((sum, lot) => sum + lot.crates, load + delivered);
}

function carryOut(state: TrainState, order: Order): Outcome {
  switch (order.type) {
    case "forward":
      return travel(state, state.position + order.cells);
    case "back":
      return travel(state, state.position - order.cells);
    case "go":
      return travel(state, order.toWarehouse ? state.length - 1 : order.cell);
    case "load":
      return load(state, order.crates);
    case "unload":
      return unload(state, order.crates);
  }
}

function travel(state: TrainState, target: number): Outcome {
  const { settings, position: from } = state;
  const lastCell = state.length - 1;
  if (target < 0 || target > lastCell) return fail({ code: "offTrack", lastCell });
  if (target === from) return fail({ code: "alreadyThere" });

  const perCell = cellUnits(settings, state.load);
  const cells = Math.min(Math.abs(target - from), Math.floor(state.unitsLeft / perCell));
  const to = from + cells * Math.sign(target - from);
  const energy = toEnergy(settings, cells * perCell);
  return ok({
    state: spend({ ...state, position: to }, cells * perCell),
    events: cells > 0 ? [{ type: "move", from, to, energy }] : [],
    interrupted: to !== target,
  });
}

function load(state: TrainState, wanted: number | undefined): Outcome {
  const lying = cratesAt(state, state.position);
  const room = state.settings.capacity - state.load;
  const crates = wanted ?? Math.min(lying, room);
  if (lying === 0) return fail({ code: "nothingToLoad" });
  if (crates > lying) return fail({ code: "notEnoughCrates", most: lying });
  if (room === 0 || crates > room) return fail({ code: "noRoom", most: room });
  const lots = withCrates(state, lying - crates);
  return ok(useCrane(state, "load", crates, { lots, load: state.load + crates }));
}

function unload(state: TrainState, wanted: number | undefined): Outcome {
  const crates = wanted ?? state.load;
  if (state.load === 0) return fail({ code: "nothingToUnload" });
  if (crates > state.load) return fail({ code: "notEnoughAboard", most: state.load });
  const load = state.load - crates;
  if (state.position === state.length - 1) {
    return ok(useCrane(state, "deliver", crates, { load, delivered: state.delivered + crates }));
  }
  const lots = withCrates(state, cratesAt(state, state.position) + crates);
  return ok(useCrane(state, "unload", crates, { load, lots }));
}

/** The lots, once the train's cell holds this many crates. */
function withCrates({ lots, position }: TrainState, crates: number): Lot[] {
  return [
    ...lots.filter((lot) => lot.position < position),
    ...(crates > 0 ? [{ position, crates }] : []),
    ...lots.filter((lot) => lot.position > position),
  ];
}

/** Makes the change if the crane can be paid for. */
function useCrane(
  state: TrainState,
  type: "load" | "unload" | "deliver",
  crates: number,
  change: Partial<TrainState>,
): Step<Train> {
  const units = craneUnits(state.settings);
  if (units > state.unitsLeft) return { state, events: [], interrupted: true };
  return {
    state: spend({ ...state, ...change }, units),
    events: [{ type, crates, energy: state.settings.craneCost }],
  };
}

function spend(state: TrainState, units: number): TrainState {
  return { ...state, unitsLeft: state.unitsLeft - units, unitsSpent: state.unitsSpent + units };
}

/** Every order ends in a stop, which can win the game, refill the train or lose the game. */
export function stop({ state, events, interrupted = false }: Step<Train>): Step<Train> {
  const before: TrainEvent[] = interrupted ? [...events, { type: "cutShort" }] : [...events];
  const end = (change: Partial<TrainState>, event: TrainEvent): Step<Train> => {
    return { state: { ...state, ...change }, events: [...before, event], interrupted };
  };

  if (state.position === 0 && state.load === 0 && state.lots.length === 0) {
    return end({ status: "won" }, { type: "home" });
  }
  if (state.chargers.includes(state.position)) {
    return end({ unitsLeft: fullUnits(state.settings) }, { type: "recharge" });
  }
  if (interrupted || state.unitsLeft === 0) return end({ status: "lost" }, { type: "breakdown" });
  return { state, events };
}
