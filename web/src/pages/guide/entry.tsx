import type { PageEntry } from "../../shell/page";

/** The teacher's guide, and the pages of the manual that it leads to. */
export const entry: PageEntry = {
  words: {
    en: { title: "Teacher's guide", tagline: "From a first game to a marked class." },
    fr: {
      title: "Guide de l'enseignant",
      tagline: "De la première partie à la classe corrigée.",
    },
  },
  section: "teach",
  place: 3,
  Art: () => (
    <svg viewBox="0 0 48 48" aria-hidden="true" stroke="#2a2350" stroke-linejoin="round">
      <path d="M3 13h42v28H3z" fill="#5b3fd6" stroke-width="2.5" />
      <path
        d="M24 12c-4-4-11-5-17-4v27c6-1 13 0 17 4 4-4 11-5 17-4V8c-6-1-13 0-17 4v27"
        fill="#fff8ea"
        stroke-width="2.5"
      />
      <path d="M30 9v15l3.5-3 3.5 2V8z" fill="#ffc531" stroke-width="2" />
    </svg>
  ),
  load: () => import("./page"),
};
