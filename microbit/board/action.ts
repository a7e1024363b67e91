// All that can be done to a board, as plain JSON.
import type { ButtonName } from "./buttons";
import { BUTTON_IDS, type GestureName, type TouchName } from "./events";
import type { PinName } from "./pins";
import type { Acceleration, SensorName } from "./sensors";

/** What a finger can be put on. */
export type Contact = ButtonName | TouchName;

/** One thing done to a board. Only "press" and "wait" let time pass. */
export type Action = {
  /** Which board, from 0. It is the first, if this is left out. Time passes on all. */
  readonly board?: number;
} & (
  | /** Down for `hold` ms, or briskly, then up for long enough to be noticed. */
    { readonly type: "press"; readonly contact: Contact; readonly hold?: number }
    /** A finger comes down, lifts, or slides off, which makes no click. */
  | { readonly type: "down" | "up" | "cancel"; readonly contact: Contact }
  /** A posture stays. A jolt goes on for `ms`, or briefly. A shake leaves the board flat. */
  | { readonly type: "gesture"; readonly gesture: GestureName; readonly ms?: number }
  | { readonly type: "sensor"; readonly sensor: SensorName; readonly value: number }
  | ({ readonly type: "acceleration" } & Readonly<Acceleration>)
  | { readonly type: "pin"; readonly pin: PinName; readonly level: number }
  /** A line for the serial port, without its line end. */
  | { readonly type: "serial"; readonly line: string }
  | { readonly type: "wait"; readonly ms: number }
  | { readonly type: "reset" }
);

/** An action, and when it starts, in ms. */
export type TimedAction = Action & { readonly at: number };

/** Whether a contact is a button, and not a pin or the logo. */
export function isButton(contact: Contact): contact is ButtonName {
  return contact in BUTTON_IDS;
}

/** The same play, with one "press" for each finger that came down and lifted with nothing between. */
export function joinPresses(actions: readonly TimedAction[]): TimedAction[] {
  const joined: TimedAction[] = [];
  for (const action of actions) {
    const last = joined.at(-1);
    const lifts = last?.type === "down" && action.type === "up" && action.contact === last.contact;
    if (lifts && (action.board ?? 0) === (last.board ?? 0)) {
      joined.splice(-1, 1, { ...last, type: "press", hold: action.at - last.at });
    } else {
      joined.push(action);
    }
  }
  return joined;
}
