import type { PageEntry } from "../../shell/page";

/** Where pupils write a game's rules. The lists of exercises lead here. */
export const entry: PageEntry = {
  words: { en: { title: "Write a game" }, fr: { title: "Écrire un jeu" } },
  fillsWindow: true,
  load: () => import("./page"),
};
