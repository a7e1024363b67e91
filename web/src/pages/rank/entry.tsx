import type { PageEntry } from "../../shell/page";

/** A class's results, ranked from the files that its pupils hand in. */
export const entry: PageEntry = {
  words: {
    en: {
      title: "Class results",
      tagline: "Replay the games that a class hands in, and rank them.",
    },
    fr: {
      title: "Résultats de la classe",
      tagline: "Rejouer les parties rendues par une classe, et les classer.",
    },
  },
  section: "teach",
  standsInFor: "teach",
  Art: () => (
    <svg viewBox="0 0 48 48" aria-hidden="true">
      <rect x="3" y="28" width="15" height="15" rx="2" fill="#7a5cf0" />
      <rect x="30" y="33" width="15" height="10" rx="2" fill="#2fb391" />
      <rect x="16" y="21" width="16" height="22" rx="2" fill="#ffc531" />
      <path d="M24 3l2.4 5 5.6.7-4 3.8 1 5.5-5-2.7-5 2.7 1-5.5-4-3.8 5.6-.7z" fill="#e08e00" />
    </svg>
  ),
  load: () => import("./page"),
  loadEnding: () => import("./additions"),
};
