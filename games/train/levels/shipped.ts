import type { Levels } from "../../core/levels/level";

/** The levels that come with the train. */
export const SHIPPED: Levels["shipped"] = [
  {
    name: "first-delivery",
    par: 2,
    title: { en: "First delivery", fr: "Première livraison" },
    idea: { en: "x", fr: "x" },
    numbers: { energy: 100, capacity: 10, moveCost: 1, craneCost: 5 },
    rows: ["G...3....W"],
  },
];
