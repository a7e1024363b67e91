import type { PageEntry } from "../../shell/page";

/** The class book, in which any assignment is marked. */
export const entry: PageEntry = {
  words: {
    en: {
      title: "Mark a class",
      tagline: "Drop the hand-ins, and get the marks.",
    },
    fr: {
      title: "Corriger une classe",
      tagline: "Déposez les rendus, obtenez les notes.",
    },
  },
  section: "teach",
  place: 2,
  Art: () => (
    <svg
      viewBox="0 0 48 48"
      aria-hidden="true"
      fill="none"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <rect x="8" y="6" width="32" height="38" rx="4" fill="#7a5cf0" />
      <rect x="11.5" y="11" width="25" height="29.5" rx="2" fill="#fff8ea" />
      <rect x="17" y="3" width="14" height="9" rx="3" fill="#ffc531" />
      <path d="M15 20l2.5 2.5L22 17M15 32l2.5 2.5L22 29" stroke="#1f9d55" stroke-width="2.6" />
      <path d="M26 20h7M26 32h7" stroke="#2a2350" stroke-width="2.6" />
    </svg>
  ),
  load: () => import("./page"),
};
