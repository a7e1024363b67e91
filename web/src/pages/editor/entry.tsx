import type { PageEntry } from "../../shell/page";

/** The editor of levels. */
export const entry: PageEntry = {
  words: {
    en: { title: "Level editor", tagline: "Draw a level, see its par, and share it by a link." },
    fr: { title: "Éditeur de niveaux", tagline: "Dessine un niveau, et partage-le par un lien." },
  },
  section: "play",
  place: 2,
  Art: () => (
    <svg viewBox="0 0 48 48" aria-hidden="true">
      <rect x="4" y="8" width="36" height="36" rx="5" fill="#cfc3ff" />
      <path d="M16 8h12v12H16zM4 20h12v12H4zm24 0h12v12H28zM16 32h12v12H16z" fill="#a48ff7" />
      <path d="M38 3l8 8-19 19-8-8z" fill="#ffc531" />
      <path d="M19 22l8 8-11 3z" fill="#2a2350" />
      <path d="M38 3l8 8-4 4-8-8z" fill="#ef476f" />
    </svg>
  ),
  load: () => import("./page"),
};
