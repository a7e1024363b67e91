import { FIRST_STEPS } from "./first-steps";
import { LATER_STEPS } from "./later-steps";
import type { Step } from "./step";

/** The course, in order. */
export const COURSE: readonly Step[] = [...FIRST_STEPS, ...LATER_STEPS];
