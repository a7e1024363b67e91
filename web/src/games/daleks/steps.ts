import type { Position } from "../../../../games/daleks/rules/field";
import type { JudgedStep } from "../../../../games/daleks/rules/steps";

/** One of the Doctor's nine steps, and what the rules say of it. */
export type Step = JudgedStep;

/** Whether the Doctor cannot stay where he is. */
export function isThreatened(steps: readonly Step[]): boolean {
  return steps.some(({ direction, verdict }) => direction === 5 && verdict !== "safe");
}

/** The angle of an arrow that points this way, in degrees clockwise from the right. */
export function angleOf({ x, y }: Position): number {
  return (Math.atan2(y, x) * 180) / Math.PI;
}
