import type { PageEntry } from "../../shell/page";

/** A class's results, ranked from the files that its pupils hand in. */
export const entry: PageEntry = {
  words: {
    en: {
      title: "Class results",
      tagline: "Rank a class's games.",
    },
    fr: {
      title: "Résultats de la classe",
      tagline: "Classer les parties d'une classe.",
    },
  },
  section: "teach",
  standsInFor: "teach",
  load: () => import("./page"),
  loadEnding: () => import("./additions"),
};
