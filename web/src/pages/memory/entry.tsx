import type { PageEntry } from "../../shell/page";
import { store } from "../../storage/store";
import { Card } from "./card";
import { latestUnfinished } from "./slot";

/** The micro:bit's memory game. */
export const entry: PageEntry = {
  words: {
    en: { title: "Memory", tagline: "Watch the micro:bit's pictures, then find them in order." },
    fr: {
      title: "Mémoire",
      tagline: "Observe les images du micro:bit, puis retrouve-les dans l'ordre.",
    },
  },
  section: "games",
  place: 1,
  Art: Card,
  fillsWindow: true,
  unfinished: () => latestUnfinished(store),
  load: () => import("./page"),
};
