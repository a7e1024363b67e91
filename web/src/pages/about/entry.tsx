import type { PageEntry } from "../../shell/page";

/** What the site keeps, and its licences. The foot of the home page leads to it. */
export const entry: PageEntry = {
  words: {
    en: { title: "About", tagline: "What Récré keeps, and its licences." },
    fr: { title: "À propos", tagline: "Ce que Récré conserve, et ses licences." },
  },
  load: () => import("./page"),
};
