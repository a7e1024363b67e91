// The hall where a fight takes place. It reaches far past the picture, to fill a box of any shape.

import type { VNode } from "preact";
import { TIERS } from "../../../../games/dungeon/rules/figures";
import { memo } from "../../ui/memo";
import { Figure, line, oval, patch, solid, type Shape } from "./shapes";

/** The hue of the stone, and what lies about, from the cellars down to the dragon's lair. */
const DEPTHS: readonly { hue: number; props: Shape[] }[] = [
  {
    hue: 235,
    props: [
      solid(
        "#8a5a36",
        "M-196-28q-8-24 0-48h36q8 24 0 48zM214-28q-8-24 0-48h36q8 24 0 48zM-270-28v-40h44v40z",
      ),
      line("M-199-64h42m-42 24h42M211-64h42m-42 24h42M-270-68l44 40", 3),
    ],
  },
  {
    hue: 165,
    props: [
      solid("#f6efdc", "M-182-28v-22h10v22zM176-28v-14h8v14zM244-28v-30h12v30z"),
      solid("#ff7d9c", "M-200-48q22-38 46 0zM166-40q14-24 28 0zM222-56q28-44 56 0z"),
      patch("#fff", oval(-182, -57, 4) + oval(-168, -54, 3) + oval(246, -68, 5)),
    ],
  },
  {
    hue: 275,
    props: [
      solid("#9b93b5", "M-196-28v-36q18-24 36 0v36zM216-28v-44q20-26 40 0v44z"),
      line("M-178-64v22m-8-14h16M226-64h20m-20 10h20", 3),
      solid("#f6efdc", "M176-28v-22h9v22zM-240-28v-28h9v28z"),
      patch("#8dffb0", oval(180, -58, 4, 7) + oval(-236, -64, 4, 7)),
    ],
  },
  {
    hue: 200,
    props: [
      solid(
        "#8fe9ff",
        "m-186-28-14-40 10-14 12 12 4 42zm14 0 2-26 12-10 4 14-8 22zM176-28l2-34 10-12 8 14-6 32zm60 0-8-56 14-16 12 18-4 54z",
      ),
    ],
  },
];

const LAIR = {
  hue: 350,
  props: [
    solid("#ffc531", "M-290-26q50-70 150 0zM90-26q90-110 200 0z"),
    line("M-222-44h10m16 8h10M176-60h10m12 14h10m-50 6h10m62 4h10", 3, "#b97a0c"),
    solid("#5ff5ff", "m-176-52 9 9-9 11-9-11z"),
  ],
};

const TORCHES = [-330, -130, 130, 330];

/** The wall, its door and torches, and the floor. */
export const Hall = memo(function Hall({ tier }: { tier: number }): VNode {
  const depth = Math.floor(((tier - 1) * DEPTHS.length) / (TIERS - 1));
  const { hue, props } = DEPTHS[depth] ?? LAIR;
  const stone = (light: number): string => `hsl(${hue + 6 * (tier % 3)} 32% ${light}%)`;
  const courses = Array.from({ length: 16 }, (_, row) => -45 - 30 * row);
  const joints = courses.map((y, row) => `M${-900 + 32 * (row % 2)} ${y}H900`).join("");
  return (
    <g>
      <path d="M-900-900H900V0H-900z" fill={stone(23)} />
      <path d={joints} stroke={stone(28)} stroke-width="26" stroke-dasharray="60 4" />
      <path
        d="M-42-30v-84a42 42 0 0 1 84 0v84"
        fill={stone(9)}
        stroke={stone(40)}
        stroke-width="16"
      />
      <path
        d="M-42-30v-84a42 42 0 0 1 84 0v84"
        fill="none"
        stroke={stone(20)}
        stroke-width="16"
        stroke-dasharray="3 21"
      />
      <path d="M-34-36h68M-26-48h52M-18-58h36" stroke={stone(17)} stroke-width="7" />
      <path d="M-900-30H900V90H-900z" fill={stone(44)} />
      <path
        d="M-900-30H900M-900-8H900M-60-30-90 40M60-30l30 70M-170-30l-80 70M170-30l80 70"
        stroke={stone(35)}
        stroke-width="3"
      />
      {TORCHES.map((x) => (
        <g transform={`translate(${x} -158)`}>
          <circle r="44" fill="#ffc531" opacity=".07" />
          <circle r="26" fill="#ffc531" opacity=".12" />
          <path d="M0 8C-16 6-8-10 0-22 8-10 16 6 0 8z" fill="#ff8a3c" />
          <path d="M0 8C-8 6-4-2 0-9 4-2 8 6 0 8z" fill="#ffe98a" />
          <path d="M-9 8H9L3 32h-6z" fill={stone(10)} />
        </g>
      ))}
      <Figure shapes={props} />
    </g>
  );
});
