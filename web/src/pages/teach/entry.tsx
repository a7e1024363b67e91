import type { PageEntry } from "../../shell/page";

/** The teacher's page, which leads through an assignment of any kind. */
export const entry: PageEntry = {
  words: {
    en: {
      title: "Set an assignment",
      tagline: "An exercise, a level or a bot contest, in five steps.",
    },
    fr: {
      title: "Donner un devoir",
      tagline: "Un exercice, un niveau ou un concours de robots, en cinq étapes.",
    },
  },
  section: "teach",
  place: 1,
  Art: () => (
    <svg viewBox="0 0 48 48" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
      <rect
        x="3"
        y="6"
        width="42"
        height="31"
        rx="4"
        fill="#1f7a55"
        stroke="#d18f00"
        stroke-width="3"
      />
      <path
        d="M11 16l3 3 5-6M24 16h13M11 27l3 3 5-6M24 27h9"
        fill="none"
        stroke="#fff"
        stroke-width="2.6"
      />
      <path d="M15 39l-3 6M33 39l3 6" stroke="#d18f00" stroke-width="3" />
    </svg>
  ),
  load: () => import("./page"),
};
