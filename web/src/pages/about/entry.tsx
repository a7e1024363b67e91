import type { PageEntry } from "../../shell/page";

/** What the site keeps, and its licences. The foot of the home page leads to it. */
export const entry: PageEntry = {
  words: { en: { title: "About" }, fr: { title: "À propos" } },
  load: () => import("./page"),
};
