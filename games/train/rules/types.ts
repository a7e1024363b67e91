import type { Status } from "../../core/game";
import type { TrainConflict, TrainSettings } from "./settings";

/** Crates lying on one cell. */
export interface Lot {
  readonly position: number;
  readonly crates: number;
}

/** The least energy known to win a layout. */
export interface Par {
  readonly units: number;
  /** False when the search ran out of steps, so that a better plan may exist. */
  readonly proven: boolean;
}

/** A game of the train in progress. Energy is counted in units: see energy.ts. */
export interface TrainState {
  readonly settings: TrainSettings;
  /** The number of cells. The garage is cell 0, and the warehouse is the last. */
  readonly length: number;
  /** From the garage to the warehouse, as are the charging points. */
  readonly lots: readonly Lot[];
  readonly chargers: readonly number[];
  readonly position: number;
  readonly load: number;
  readonly delivered: number;
  readonly unitsLeft: number;
  readonly unitsSpent: number;
  /** Null when no winning plan was found, which only a raw layout allows. */
  readonly par: Par | null;
  readonly status: Status;
}

/** An order. The crane takes as many crates as it can unless told how many. */
export type Order =
  | { readonly type: "forward" | "back"; readonly cells: number }
  // The track's length is not known when a line is read, so `toWarehouse` stands in for `cell`.
  | { readonly type: "go"; readonly cell: number; readonly toWarehouse?: true }
  | { readonly type: "load" | "unload"; readonly crates?: number };

/** What an order does. `energy` is what it cost. */
export type TrainEvent =
  | { readonly type: "move"; readonly from: number; readonly to: number; readonly energy: number }
  | {
      readonly type: "load" | "unload" | "deliver";
      readonly crates: number;
      readonly energy: number;
    }
  | { readonly type: "cutShort" | "recharge" | "breakdown" | "home" };

/** Why an order is impossible. It then costs nothing. */
export type TrainRefusal =
  | { readonly code: "offTrack"; readonly lastCell: number }
  | { readonly code: "alreadyThere" | "nothingToLoad" | "nothingToUnload" }
  | { readonly code: "notEnoughCrates" | "noRoom" | "notEnoughAboard"; readonly most: number };

/** The train's types in the game contract. */
export interface Train {
  settings: TrainSettings;
  state: TrainState;
  move: Order;
  event: TrainEvent;
  refusal: TrainRefusal;
  conflict: TrainConflict;
}
