import type { PageEntry } from "../../shell/page";

/** The score tables. */
export const entry: PageEntry = {
  words: {
    en: { title: "Scores", tagline: "The best games played on this device." },
    fr: { title: "Scores", tagline: "Les meilleures parties jouées sur cet appareil." },
  },
  section: "play",
  place: 3,
  Art: () => (
    <svg viewBox="0 0 48 48" aria-hidden="true">
      <path
        d="M13 11H6c0 8 3 12 9 13M35 11h7c0 8-3 12-9 13"
        fill="none"
        stroke="#e08e00"
        stroke-width="3"
      />
      <path d="M21 28h6v10h-6z" fill="#e08e00" />
      <path d="M12 6h24v13a12 12 0 01-24 0z" fill="#ffc531" />
      <path d="M24 11l2 4.5 5 .5-3.7 3.3 1 4.7-4.3-2.4-4.3 2.4 1-4.7L17 16l5-.5z" fill="#fff8ea" />
      <rect x="14" y="36" width="20" height="7" rx="2" fill="#7a5cf0" />
    </svg>
  ),
  load: () => import("./page"),
};
