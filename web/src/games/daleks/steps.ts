import {
  distance,
  isDeadly,
  KEYPAD,
  neighbour,
  obstacleAt,
  type Direction,
  type Field,
  type Position,
} from "../../../../games/daleks/rules/field";

/** One of the Doctor's nine steps, and what the rules say of it. */
export interface Step {
  readonly direction: Direction;
  readonly to: Position;
  readonly verdict: "safe" | "deadly" | "blocked";
}

/** The nine steps, in the keypad's order. */
export function stepsOf(field: Field): Step[] {
  // Only what is two cells away at most bears on a step, and a crowd is best read just once.
  const isClose = (cell: Position): boolean => distance(cell, field.doctor) <= 2;
  const close = {
    ...field,
    daleks: field.daleks.filter(isClose),
    heaps: field.heaps.filter(isClose),
  };
  return KEYPAD.map((direction) => {
    const to = neighbour(field.doctor, direction);
    if (obstacleAt(close, to)) return { direction, to, verdict: "blocked" };
    return { direction, to, verdict: isDeadly(close, to) ? "deadly" : "safe" };
  });
}

/** Whether a Dalek is next to the Doctor, so that he cannot stay where he is. */
export function isThreatened(steps: readonly Step[]): boolean {
  return steps.some(({ direction, verdict }) => direction === 5 && verdict !== "safe");
}

/** The angle of an arrow that points this way, in degrees clockwise from the right. */
export function angleOf({ x, y }: Position): number {
  return (Math.atan2(y, x) * 180) / Math.PI;
}
