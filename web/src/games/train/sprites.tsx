// The pieces of the railway. A cell is 100 wide, and each piece stands on the point 0, 0.

import type { VNode } from "preact";
import { memo } from "../../ui/memo";

const INK = "#22304a";
const OUTLINE = {
  stroke: INK,
  "stroke-width": 4,
  "stroke-linejoin": "round",
  "stroke-linecap": "round",
} as const;
const FIGURE = { "text-anchor": "middle", "font-weight": 800, stroke: "none", fill: INK } as const;

/** How the engine feels about its battery. */
export type Mood = "calm" | "tired" | "happy" | "flat";

const FACES: Record<Mood, string> = {
  calm: "M27-58v7m18-7v7M30-43q6 5 12 0",
  tired: "M23-54h8m10 0h8M31-42h10",
  happy: "M23-53q4-8 8 0m10 0q4-8 8 0M29-45q7 9 14 0",
  flat: "m23-59 8 8m0-8-8 8m18-8 8 8m0-8-8 8M31-41q5-4 10 0",
};

// Where the crates sit on the flatbed, in the order in which it fills.
const FLATBED = [
  [-48, -30],
  [-20, -30],
  [-34, -54],
] as const;

interface Look {
  /** How full the flatbed is, from 0 to 1. */
  readonly fill?: number;
  readonly mood?: Mood;
}

/** Where the wheels turn. */
export const AXLES = [-46, -14, 40].map((x) => ({ x, y: -9 }));

/** The robot train at rest, facing right. */
export function Engine(look: Look): VNode {
  return (
    <>
      <Chassis {...look} />
      {AXLES.map(({ x, y }) => (
        <g transform={`translate(${x} ${y})`}>
          <Wheel />
        </g>
      ))}
    </>
  );
}

/** A wheel, centred on 0, 0. */
export const Wheel = memo(function Wheel(): VNode {
  return (
    <g {...OUTLINE}>
      <circle r="12" fill="#46587a" />
      <path d="M-6 0H6M0-6V6" stroke="#ffe45e" stroke-width="3" />
    </g>
  );
});

/** The train without its wheels: a screen for a face, and a flatbed. */
export const Chassis = memo(function Chassis({ fill = 0, mood = "calm" }: Look): VNode {
  return (
    <g {...OUTLINE}>
      <ellipse cy="4" rx="68" ry="8" fill="#000" opacity=".2" stroke="none" />
      <path d="M2-30v-52l-34-10v9" fill="none" stroke-width="10" />
      <path d="M2-30v-52l-34-10v9" fill="none" stroke="#ffc531" />
      {FLATBED.slice(0, Math.ceil(fill * FLATBED.length)).map(([x, y]) => (
        <g key={x} transform={`translate(${x} ${y}) scale(.8)`}>
          <Crate />
        </g>
      ))}
      <path d="M34-76v-11" />
      <circle
        cx="34"
        cy="-91"
        r="6"
        fill={mood === "flat" ? "#8792a6" : "#ffe45e"}
        stroke-width="3"
      />
      <path d="M6-28v-38q0-11 11-11h26q21 0 21 24v25z" fill="#f4572e" />
      <rect x="15" y="-68" width="41" height="34" rx="10" fill={INK} stroke="none" />
      <path d={FACES[mood]} fill="none" stroke={mood === "flat" ? "#b6c0d2" : "#7dffe0"} />
      <path d="M-66-30H64l8 18H-66z" fill="#fff3d6" />
    </g>
  );
});

/** One small wooden crate. */
export function Crate(): VNode {
  return (
    <g {...OUTLINE}>
      <rect x="-17" y="-30" width="34" height="30" rx="3" fill="#e8a552" />
      <path d="m-10-23 20 16m0-16-20 16" stroke="#9a5b1e" />
    </g>
  );
}

interface CratesProps {
  readonly count: number;
  readonly isStacked?: boolean;
  /** Where it stands. A track holds many lots, and a browser pays for each `transform` every time. */
  readonly x?: number;
  readonly y?: number;
}

/** A lot: a stack that grows with the number of crates, which is painted on the front. */
export function Crates({ count, isStacked = true, x = 0, y = 0 }: CratesProps): VNode {
  const behind = isStacked ? [-17, 17].slice(0, Math.floor((count - 1) / 3)) : [];
  const onEach = (shape: string): string =>
    behind.map((aside) => `M${x + aside} ${y - 54}${shape}`).join("");
  return (
    <g {...OUTLINE}>
      <path d={onEach("m-14 0v-24h28v24z")} fill="#e8a552" stroke-width="3" />
      <path d={onEach("m-8-18 16 12m0-12-16 12")} stroke="#9a5b1e" stroke-width="3" />
      <rect x={x - 37} y={y - 58} width="74" height="58" rx="5" fill="#e8a552" />
      <rect x={x - 28} y={y - 51} width="56" height="44" rx="4" fill="#ffe9c2" stroke="none" />
      <text x={x} y={y - 12} font-size={count > 99 ? 30 : 48} {...FIGURE}>
        {count}
      </text>
    </g>
  );
}

/** The outline of a lightning bolt, about 40 high, centred on 0, 0. */
export const BOLT = "M5-21-13 4h11l-4 17 19-26H2z";

/** A charging point: a green post with a lightning bolt. */
export function Charger(): VNode {
  return (
    <g {...OUTLINE}>
      <path d="M24-46q18 0 16 20t-14 16" fill="none" stroke="#46587a" stroke-width="6" />
      <path d="M-26 0v-56q0-22 26-22t26 22V0z" fill="#12a56f" />
      <path d="M-32 0h64v-9h-64z" fill="#d7deea" />
      <path d={BOLT} transform="translate(0 -42) scale(1.2)" fill="#ffe45e" stroke-width="2.5" />
    </g>
  );
}

/** The garage: a round-roofed shed with a flag. */
export function Garage(): VNode {
  return (
    <g {...OUTLINE}>
      <path d="M-22-70v-30l26 8-26 9" fill="#f4572e" />
      <path d="M-52 0v-36q0-42 48-42t48 42V0z" fill="#5aa9f0" />
      <path d="M-34 0v-30q0-28 30-28t30 28V0z" fill="#2d4268" />
      <path d="M-26-42h44M-32-30h56" stroke="#5aa9f0" stroke-width="3" />
    </g>
  );
}

/** The warehouse: a saw-toothed roof, and a door that shows how many crates it has received. */
export function Warehouse({ delivered }: { delivered?: number }): VNode {
  return (
    <g {...OUTLINE}>
      <path d="M-50 0v-68l33-22v22l33-22v22l34-22V0z" fill="#a97bf0" />
      <path d="M-36 0v-54h72V0z" fill="#fff3d6" />
      {delivered ? (
        <text y="-12" font-size={delivered > 99 ? 34 : 44} {...FIGURE}>
          {delivered}
        </text>
      ) : (
        <path d="M0-44v28m-13-12L0-14l13-14" fill="none" stroke-width="7" />
      )}
    </g>
  );
}

/** A tree, for the corners that the track leaves empty. */
export function Tree(): VNode {
  return (
    <g class="train-tree">
      <path d="M-5 0v-30H5V0z" fill="#8a5a34" />
      <path d="M-20-22a20 20 0 0 1-4-36 25 25 0 0 1 48 0 20 20 0 0 1-4 36z" fill="currentColor" />
    </g>
  );
}

/** A tuft of grass and two flowers, behind the rails. */
export function Flowers(): VNode {
  return (
    <g class="train-tree" stroke-linecap="round">
      <path d="m-22-36-6-12m12 12v-17m6 17 6-12m26 12v-12" stroke="currentColor" stroke-width="5" />
      <path d="M22-52h.1M-16-56h.1" stroke="#fff7d6" stroke-width="11" />
    </g>
  );
}
