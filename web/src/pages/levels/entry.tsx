import type { VNode } from "preact";
import type { PageEntry } from "../../shell/page";

const STAR = "M0-11l3.3 7.2 7.7 1-5.6 5.3 1.4 7.7L0 6.4l-6.8 3.8 1.4-7.7L-11-2.8l7.7-1z";

/** The map of each game's levels. */
export const entry: PageEntry = {
  words: {
    en: { title: "Levels", tagline: "Puzzles with no luck in them. Can you win every star?" },
    fr: {
      title: "Niveaux",
      tagline: "Des casse-têtes sans hasard. Gagneras-tu toutes les étoiles ?",
    },
  },
  section: "games",
  place: 9,
  Art,
  load: () => import("./page"),
  loadStart: () => import("./additions"),
};

function Art(): VNode {
  const stops = [
    [84, 128, 3],
    [160, 96, 2],
    [236, 122, 0],
  ] as const;
  return (
    <svg viewBox="0 0 320 200" aria-hidden="true">
      <path d="M0 0h320v200H0z" fill="#8fd6f7" />
      <path d="M0 84q70-56 150-18t170-20v154H0z" fill="#8fd67a" />
      <path d="M0 150q90-40 180 4t140 0v46H0z" fill="#62b85c" />
      <g fill="none" stroke-linecap="round">
        <path
          d="M-10 165Q50 160 84 128T160 96t76 26q40 24 96-30"
          stroke="#fff3d1"
          stroke-width="20"
        />
        <path
          d="M-10 165Q50 160 84 128T160 96t76 26q40 24 96-30"
          stroke="#d9a441"
          stroke-width="4"
          stroke-dasharray="1 11"
        />
      </g>
      {stops.map(([x, y, stars], i) => (
        <g
          transform={`translate(${x} ${y})`}
          stroke="#2a2350"
          stroke-width="2.5"
          stroke-linejoin="round"
        >
          <circle r="23" fill={stars ? "#7a5cf0" : "#fff8ea"} />
          {[-1, 0, 1].map((at) => (
            <path
              d={STAR}
              transform={`rotate(${at * 38}) translate(0 -37)`}
              fill={at + 1 < stars ? "#ffc531" : "#fff8ea"}
            />
          ))}
          <text
            y="10"
            font-size="28"
            font-weight="900"
            text-anchor="middle"
            stroke="none"
            fill={stars ? "#fff" : "#2a2350"}
          >
            {i + 1}
          </text>
        </g>
      ))}
    </svg>
  );
}
