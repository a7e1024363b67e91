// Checks an action that comes from a file or a link.
import * as v from "valibot";
import type { Action, TimedAction } from "./action";
import { BUTTON_IDS, GESTURES, TOUCH_IDS } from "./events";
import { MAX_BOARDS } from "./limits";
import { isPinName, PIN_RANGE, type PinName } from "./pins";
import { ACCELERATION_RANGE, SENSORS, type SensorName } from "./sensors";

function within(range: { min: number; max: number }): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(range.min), v.maxValue(range.max));
}

function keyOf<Key extends string>(table: Record<Key, unknown>): v.GenericSchema<Key> {
  return v.picklist(Object.keys(table) as Key[]);
}

const ms = within({ min: 0, max: Number.MAX_SAFE_INTEGER });
const axis = within(ACCELERATION_RANGE);
const contact = keyOf({ ...BUTTON_IDS, ...TOUCH_IDS });
const pin = v.custom<PinName>(isPinName);
const board = v.optional(v.pipe(within({ min: 0, max: MAX_BOARDS - 1 }), v.integer()));

const readings = (Object.keys(SENSORS) as SensorName[]).map((name) => {
  const value = within(SENSORS[name]);
  return v.object({ board, type: v.literal("sensor"), sensor: v.literal(name), value });
});

/** Any action, with its numbers in range. */
export const ACTION: v.GenericSchema<unknown, Action> = v.variant("type", [
  v.object({ board, type: v.literal("press"), contact, hold: v.optional(ms) }),
  v.object({ board, type: v.picklist(["down", "up", "cancel"]), contact }),
  v.object({ board, type: v.literal("gesture"), gesture: keyOf(GESTURES), ms: v.optional(ms) }),
  v.variant("sensor", readings),
  v.object({ board, type: v.literal("acceleration"), x: axis, y: axis, z: axis }),
  v.object({ board, type: v.literal("pin"), pin, level: within(PIN_RANGE) }),
  v.object({ board, type: v.literal("serial"), line: v.string() }),
  v.object({ board, type: v.literal("wait"), ms }),
  v.object({ board, type: v.literal("reset") }),
]);

/** An action of a replay. */
export const TIMED_ACTION: v.GenericSchema<unknown, TimedAction> = v.intersect([
  ACTION,
  v.object({ at: ms }),
]);
