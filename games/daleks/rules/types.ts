import type { Dalek, Direction, Field, Position } from "./field";
import type { Crash } from "./march";
import type { DaleksSettings } from "./settings";

/** A game of Daleks in progress. */
export interface DaleksState {
  readonly settings: DaleksSettings;
  readonly field: Field;
  readonly wave: number;
  readonly credits: number;
  readonly zappers: number;
  /** Safe teleports in stock; null where every teleport is safe. */
  readonly safeTeleports: number | null;
  /** Teleports taken so far. */
  readonly teleports: number;
  readonly turns: number;
  /** Only in a level: the fewest turns that win it. */
  readonly par?: number;
}

/** What the Doctor does. Waiting is the step in direction 5. */
export type DaleksMove =
  | { readonly type: "step"; readonly direction: Direction }
  | { readonly type: "teleport" | "zap" | "hold" };

/** What happens in a turn, in order. */
export type DaleksEvent =
  | { readonly type: "wave"; readonly wave: number; readonly daleks: number }
  | { readonly type: "step"; readonly direction: Direction; readonly to: Position }
  | {
      readonly type: "push";
      readonly direction: Direction;
      readonly to: Position;
      /** Where the heap ends, and what the Dalek under it earns: 0 if there is none. */
      readonly heap: Position;
      readonly credits: number;
    }
  | { readonly type: "wait"; readonly turns: number }
  | { readonly type: "teleport"; readonly to: Position; readonly safe: boolean }
  | { readonly type: "zap"; readonly daleks: readonly Dalek[]; readonly credits: number }
  | ({ readonly type: "crash"; readonly credits: number } & Crash)
  | { readonly type: "caught" };

/** Why a move is refused. It then costs no turn. */
export interface DaleksRefusal {
  readonly code:
    | "edge"
    | "heap"
    | "stuckHeap"
    | "dalek"
    | "deadly"
    | "noLanding"
    | "noZapper"
    | "nothingToZap"
    | "tooCloseToHold";
  /** Set when it is the level that forbids a teleport. */
  readonly inLevel?: true;
}

/** Daleks' types in the game contract. */
export interface Daleks {
  settings: DaleksSettings;
  state: DaleksState;
  move: DaleksMove;
  event: DaleksEvent;
  refusal: DaleksRefusal;
  conflict: never;
}
