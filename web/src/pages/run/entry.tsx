import type { PageEntry } from "../../shell/page";

/** Anyone's program, on the drawn board. */
export const entry: PageEntry = {
  words: {
    en: { title: "Try a program", tagline: "Play your own micro:bit program on a drawn board." },
    fr: {
      title: "Essayer un programme",
      tagline: "Ton programme micro:bit, sur une carte dessinée.",
    },
  },
  section: "code",
  place: 3,
  Art: () => (
    <svg viewBox="0 0 48 48" aria-hidden="true">
      <rect x="3" y="8" width="42" height="33" rx="6" fill="#5b3fd6" />
      <path d="M7 38h34" stroke="#ffc531" stroke-width="6" stroke-dasharray="4 2" />
      <path d="M19 14v16l13-8z" fill="#ff7a93" />
      <path d="M10 22h.1M38 22h.1" stroke="#fff" stroke-width="6" stroke-linecap="round" />
    </svg>
  ),
  load: () => import("./page"),
};
