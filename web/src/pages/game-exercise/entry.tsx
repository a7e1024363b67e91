import type { PageEntry } from "../../shell/page";

/** The teacher's form for an exercise that asks for a game program. The teacher's page leads to it. */
export const entry: PageEntry = {
  words: { en: { title: "A game exercise" }, fr: { title: "Un exercice de jeu" } },
  load: () => import("./page"),
};
