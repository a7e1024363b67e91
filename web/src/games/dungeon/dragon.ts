import { eye, limb, line, oval, patch, solid, type Shape } from "./shapes";

const SCALES = "#ee4b3c";
const HORN = "#ffe3a3";

/** The boss. It has a file of its own because the home page shows it too. */
export const DRAGON: readonly Shape[] = [
  solid("#a82850", "M18-86Q28-150 62-178q8 30 42 44-22 4-16 28-20-4-24 20-18-8-26 12z", "wing"),
  solid(SCALES, "M40-12q56 10 52-42l11-2-17-26-14 27 9 1q-2 22-34 10z"),
  solid("#ffc531", "m4-134 20 2-10 14 19 8-13 11 22 8-10 11 24 8-10 11 18 16-18 8z"),
  solid(SCALES, "M-34-112q14 30-6 60Q-50-4 8-4q54 0 50-40-4-34-42-50-2-26-14-42z"),
  solid(HORN, "M-30-100q6 22-10 48Q-48-8-4-5q14-30-4-54-8-20-6-44z"),
  line("M-29-76h22M-38-56h30m-33 18h39m-34 17h34", 2.5),
  solid(SCALES, "M14-40q22-22 36 4 2 16-4 24 10 4 8 12H6q-2-12 14-14-10-12-6-26"),
  ...limb(SCALES, 11, "M8-70-8-52l-16-6"),
  line("m-30-64-5-3m3 10h-6M16 0v-6m11 6v-6", 3),
  solid(HORN, "M-14-154q10-20 32-22-10 12-14 32zM-36-156q0-18 16-28-4 14 0 28z"),
  solid("#7a1233", "m-84-118 56-10 2 22-48 8z"),
  solid(
    SCALES,
    "M-92-128q-2-18 16-16l22-2q12-18 38-12 26 10 20 38-8 24-36 26l-42 2q-8-4-2-10l42-10q4-6-2-8l-48 4q-8-2-8-12z",
  ),
  { ...solid("#fff", "m-78-116 5 9 4-10zm18-1 5 9 4-10z"), width: 2 },
  ...eye(-32, -138, 9, "#ffe14d"),
  line("m-45-143 24-9", 5),
  patch("#7a1233", oval(-79, -134, 3.5, 2.5)),
];
