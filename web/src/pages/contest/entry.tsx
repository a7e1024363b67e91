import type { PageEntry } from "../../shell/page";

/** A contest between a class's bots. The teacher's page leads to it. */
export const entry: PageEntry = {
  words: {
    en: {
      title: "Bot contest",
      tagline: "Let a class's programs play the same games, and race them.",
    },
    fr: {
      title: "Concours de robots",
      tagline: "Faire jouer les mêmes parties aux programmes d'une classe, et suivre la course.",
    },
  },
  load: () => import("./page"),
};
