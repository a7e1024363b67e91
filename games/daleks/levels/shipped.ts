import type { Levels } from "../../core/levels/level";

/** The puzzles that come with Daleks. */
export const SHIPPED: Levels["shipped"] = [
  {
    name: "first-crash",
    par: 2,
    title: { en: "First crash", fr: "Premier choc" },
    idea: { en: "x", fr: "x" },
    numbers: { zappers: 0 },
    rows: ["D...D", ".....", ".....", "..@.."],
  },
];
