import type { PageEntry } from "../../shell/page";

/** A pupil's side of an exercise. */
export const entry: PageEntry = {
  words: {
    en: {
      title: "Exercises",
      tagline: "Write a micro:bit program or a game, check it, and hand it in.",
    },
    fr: {
      title: "Exercices",
      tagline: "Écris un programme micro:bit ou un jeu, vérifie-le, puis rends-le.",
    },
  },
  section: "code",
  place: 2,
  Art: () => (
    <svg viewBox="0 0 48 48" aria-hidden="true">
      <rect x="3" y="7" width="36" height="29" rx="6" fill="#5b3fd6" />
      <path
        d="M15 15h.1m12 0h.1M13 24q8 8 16 0"
        fill="none"
        stroke="#ff7a93"
        stroke-width="4"
        stroke-linecap="round"
      />
      <circle cx="36" cy="34" r="11" fill="#1f9d55" />
      <path
        d="M30.5 34l4 4 7-8"
        fill="none"
        stroke="#fff"
        stroke-width="3.4"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  ),
  load: () => import("./page"),
};
