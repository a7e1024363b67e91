import type { PageEntry } from "../../shell/page";

/** A contest between a class's bots. */
export const entry: PageEntry = {
  words: {
    en: {
      title: "Bot contest",
      tagline: "Let a class's programs play the same games, and race them.",
    },
    fr: {
      title: "Concours de robots",
      tagline: "Faire jouer les mêmes parties aux programmes d'une classe, et suivre la course.",
    },
  },
  section: "teachers",
  place: 2.5,
  Art: () => (
    <svg viewBox="0 0 48 48" aria-hidden="true">
      <path
        d="M13 9H5c0 8 3 12 10 13M35 9h8c0 8-3 12-10 13"
        fill="none"
        stroke="#e08e00"
        stroke-width="3"
      />
      <path d="M12 4h24v14a12 12 0 01-9 11.6V37h-6v-7.4A12 12 0 0112 18z" fill="#ffc531" />
      <rect x="13" y="36" width="22" height="8" rx="2" fill="#7a5cf0" />
      <path d="M19 12v2m10-2v2m-9 6h8" stroke="#2a2350" stroke-width="3" stroke-linecap="round" />
    </svg>
  ),
  load: () => import("./page"),
};
