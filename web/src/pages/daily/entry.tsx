import type { PageEntry } from "../../shell/page";

/** The game of the day. */
export const entry: PageEntry = {
  words: {
    en: { title: "Game of the day", tagline: "The same for everyone today. Compare your scores!" },
    fr: {
      title: "Partie du jour",
      tagline: "La même pour tout le monde aujourd'hui. Compare ton score !",
    },
  },
  section: "play",
  place: 1,
  Art: () => (
    <svg viewBox="0 0 48 48" aria-hidden="true">
      <rect x="5" y="8" width="38" height="35" rx="6" fill="#ffe9a8" />
      <path d="M5 19v-5a6 6 0 016-6h26a6 6 0 016 6v5z" fill="#ef476f" />
      <path d="M15 5v7m18-7v7" stroke="#7a5cf0" stroke-width="4" stroke-linecap="round" />
      <path d="M19 23v16l14-8z" fill="#7a5cf0" />
    </svg>
  ),
  load: () => import("./page"),
};
