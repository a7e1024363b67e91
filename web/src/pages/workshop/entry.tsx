import type { PageEntry } from "../../shell/page";

/** Where pupils program the games. */
export const entry: PageEntry = {
  words: {
    en: { title: "Workshop", tagline: "Program the games, in Blocks or in Python." },
    fr: { title: "Atelier", tagline: "Programme les jeux, en blocs ou en Python." },
  },
  section: "code",
  place: 1,
  fillsWindow: true,
  Art: () => (
    <svg viewBox="0 0 48 48" aria-hidden="true" stroke-width="11" stroke-linecap="round">
      <path d="M9 11h24" stroke="#5b3fd6" />
      <path d="M19 24h20" stroke="#ffc531" />
      <path d="M9 37h16" stroke="#ef476f" />
    </svg>
  ),
  load: () => import("./page"),
};
