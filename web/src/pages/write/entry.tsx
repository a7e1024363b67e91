import type { PageEntry } from "../../shell/page";

/** Where pupils write a game's rules. The lists of exercises lead here. */
export const entry: PageEntry = {
  words: {
    en: { title: "Write a game", tagline: "Write a game's rules in Python, and play on them." },
    fr: { title: "Écrire un jeu", tagline: "Écris les règles d'un jeu en Python, et joue avec." },
  },
  fillsWindow: true,
  load: () => import("./page"),
};
