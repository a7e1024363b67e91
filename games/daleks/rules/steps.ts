// What the Doctor can do on foot, and whether he would survive it.

import { fail, ok, type Result } from "../../../common/result";
import {
  closeUp,
  distance,
  KEYPAD,
  LONGEST_REACH,
  neighbour,
  obstacleAt,
  type Dalek,
  type Direction,
  type Field,
  type Position,
} from "./field";
import { isDeadly } from "./march";
import { VARIANTS } from "./settings";
import type { DaleksState } from "./types";

/** The field after a step, before the Daleks answer. */
export interface Stepped {
  readonly field: Field;
  /** Where a pushed heap has gone, and the Dalek that stood there. */
  readonly heap?: Position;
  readonly crushed?: Dalek;
}

/** One of the Doctor's nine steps, and what the rules say of it. */
export interface JudgedStep {
  readonly direction: Direction;
  readonly to: Position;
  readonly verdict: "safe" | "deadly" | "blocked";
  readonly pushes: boolean;
}

/** Whether the rules of this game let the Doctor push heaps. */
export function canPush({ settings }: DaleksState): boolean {
  return VARIANTS[settings.rules].pushesHeaps;
}

/** Takes a step, or names what is in the way. */
export function takeStep(
  field: Field,
  direction: Direction,
  mayPush: boolean,
): Result<Stepped, { readonly code: "edge" | "heap" | "dalek" | "stuckHeap" }> {
  const doctor = neighbour(field.doctor, direction);
  const obstacle = obstacleAt(field, doctor);
  if (!obstacle) return ok({ field: { ...field, doctor } });
  if (obstacle !== "heap" || !mayPush) return fail({ code: obstacle });

  const heap = neighbour(doctor, direction);
  const behind = obstacleAt(field, heap);
  if (behind === "edge" || behind === "heap") return fail({ code: "stuckHeap" });
  const crushed = field.daleks.find((dalek) => distance(dalek, heap) === 0);
  const daleks = field.daleks.filter((dalek) => dalek !== crushed);
  const heaps = field.heaps.map((other) => (distance(other, doctor) === 0 ? heap : other));
  return ok({ field: { ...field, doctor, daleks, heaps }, heap, crushed });
}

/** The nine steps, in the keypad's order. */
export function stepsOf(field: Field, mayPush: boolean): JudgedStep[] {
  // Only what is three cells away at most bears on a step, and a crowd is best read just once.
  const close = closeUp(field, 3);
  return KEYPAD.map((direction) => {
    const to = neighbour(field.doctor, direction);
    const step = takeStep(close, direction, mayPush);
    if (!step.ok) return { direction, to, verdict: "blocked", pushes: false };
    const verdict = isDeadly(step.value.field, to) ? "deadly" : "safe";
    return { direction, to, verdict, pushes: step.value.heap !== undefined };
  });
}

/** The steps, waiting included, that the Doctor can take and survive. */
export function safeDirections(field: Field, mayPush = false): Direction[] {
  const safe = stepsOf(field, mayPush).filter(({ verdict }) => verdict === "safe");
  return safe.map(({ direction }) => direction);
}

/** The field without the Daleks that a zap reaches. */
export function afterZap(field: Field): Field {
  return { ...field, daleks: field.daleks.filter((dalek) => distance(dalek, field.doctor) > 1) };
}

/** What a zap would come to. It is deadly if a fast Dalek comes in from beyond its range. */
export function zapVerdict({ field, zappers }: DaleksState): JudgedStep["verdict"] {
  const close = closeUp(field, LONGEST_REACH);
  const after = afterZap(close);
  if (zappers === 0 || after.daleks.length === close.daleks.length) return "blocked";
  return isDeadly(after, field.doctor) ? "deadly" : "safe";
}
