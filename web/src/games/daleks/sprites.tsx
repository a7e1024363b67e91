// The pieces of the field. Each is drawn in a box of 100 by 100, which is one cell.

import type { VNode } from "preact";
import type { Position } from "../../../../games/daleks/rules/field";
import { memo } from "../../ui/memo";

const INK = "#241a3d";
const OUTLINE = { stroke: INK, "stroke-width": 4, "stroke-linejoin": "round" } as const;
const STRAIGHT_AHEAD = { x: 0, y: 0 };

/** How the player's piece feels about the position. */
export type Mood = "calm" | "worried" | "happy" | "dizzy";

const MOUTHS: Record<Mood, string> = {
  calm: "M44 51q6 5 12 0",
  worried: "M46 53a4 4 0 0 1 8 0a4 3 0 0 1-8 0",
  happy: "M42 49q8 11 16 0z",
  dizzy: "M42 53q4-4 8 0t8 0",
};

/** The player: a small explorer in a round yellow helmet, with a sprout on top. */
export const Hero = memo(function Hero(props: {
  mood?: Mood;
  gazeX?: number;
  gazeY?: number;
}): VNode {
  const { mood = "calm", gazeX = 0, gazeY = 0 } = props;
  const armsUp = mood === "happy" || mood === "worried";
  return (
    <g {...OUTLINE} stroke-linecap="round">
      <ellipse cx="50" cy="93" rx="27" ry="6" fill="#000" fill-opacity=".25" stroke="none" />
      <path
        d={armsUp ? "M34 70 15 56M66 70l19-14" : "M34 69 21 79M66 69l13 10"}
        stroke-width="13"
      />
      <path
        d={armsUp ? "M34 70 15 56M66 70l19-14" : "M34 69 21 79M66 69l13 10"}
        stroke="#fff"
        stroke-width="6"
      />
      <path d="M34 62h32l3 31H54l-4-9-4 9H31z" fill="#fff" />
      <path d="M32 86h15l-1 7H31zM53 86h15l1 7H54z" fill="#12a5a0" stroke-width="3" />
      <path
        d="M50 15q-3-13-15-11 2 11 15 11zq3-13 15-11-2 11-15 11z"
        fill="#5fd35f"
        stroke-width="3"
      />
      <ellipse cx="50" cy="42" rx="32" ry="28" fill="#ffc531" />
      <rect x="27" y="28" width="46" height="32" rx="16" fill="#dea271" stroke-width="3" />
      <path d="M28 27q6-7 14-8" stroke="#fff" fill="none" />
      <g transform={`translate(${3 * gazeX} ${2 * gazeY})`} stroke-width="3" fill="none">
        {mood === "dizzy" && <path d="m36 37 8 8m0-8-8 8m20-8 8 8m0-8-8 8" />}
        {mood === "happy" && <path d="M36 43q4-7 8 0m12 0q4-7 8 0" />}
        {(mood === "calm" || mood === "worried") && <path d="M40 39v4m20-4v4" stroke-width="7" />}
        <path d={MOUTHS[mood]} fill={mood === "happy" ? "#fff" : "none"} />
      </g>
      {mood === "worried" && (
        <path d="M84 18q10 14 0 16-10-2 0-16z" fill="#8fdcff" stroke-width="3" />
      )}
    </g>
  );
});

/** A chaser: a grumpy clockwork box on one wheel. It glares and leans the way it will roll. */
export function Robot({ gaze = STRAIGHT_AHEAD }: { gaze?: Position }): VNode {
  return (
    <g {...OUTLINE} stroke-linecap="round">
      <ellipse cx="50" cy="93" rx="22" ry="5" fill="#000" fill-opacity=".25" stroke="none" />
      <circle cx="50" cy="83" r="13" fill="#8d88ab" />
      <circle cx="50" cy="86" r="4" fill="#d9d6ee" stroke="none" />
      <g transform={`rotate(${4 * gaze.x} 50 80)`}>
        <rect x="13" y="20" width="74" height="59" rx="13" stroke="#fff" stroke-width="10" />
        <path d="M50 22V12" stroke-width="6" />
        <path d="M50 11C32-4 28 24 50 11C68-4 72 24 50 11z" fill="#d9d6ee" stroke-width="3" />
        <path d="M14 44H6v16h8M86 44h8v16h-8" fill="#d9d6ee" stroke-width="3" />
        <rect x="13" y="20" width="74" height="59" rx="13" fill="#ff7fb0" />
        <rect x="21" y="28" width="58" height="28" rx="8" fill={INK} stroke="none" />
        <path
          transform={`translate(${4 * gaze.x} ${3 * gaze.y})`}
          d="m28 33 19 8v10H28zm44 0-19 8v10h19z"
          fill="#c8ff5a"
          stroke="none"
        />
        <path d="M32 63h36v9H32zm12 0v9m12-9v9" fill="#fff" stroke-width="2.5" />
      </g>
    </g>
  );
}

/** A fast chaser: a one-eyed orange wedge that hovers on a jet. */
export function Racer({ gaze = STRAIGHT_AHEAD }: { gaze?: Position }): VNode {
  return (
    <g {...OUTLINE} stroke-linecap="round">
      <ellipse cx="50" cy="95" rx="16" ry="4" fill="#000" fill-opacity=".25" stroke="none" />
      <g transform={`rotate(${12 * gaze.x} 50 55)`}>
        <path d="M35 64q0 20 15 33 15-13 15-33z" fill="#5fe6ff" stroke-width="3" />
        <path d="M44 68q0 10 6 17 6-7 6-17z" fill="#fff" stroke="none" />
        <path d="M26 34 3 6l5 30 18 16zM74 34 97 6l-5 30-18 16z" fill="#fff" />
        <path d="M14 26q36-20 72 0L62 72H38z" fill="#ff8a1f" />
        <circle cx="50" cy="42" r="15" fill="#fff" />
        <circle cx={50 + 5 * gaze.x} cy={44 + 4 * gaze.y} r="7" fill={INK} stroke="none" />
        <path d="m31 25 19 11 19-11" fill="#ff8a1f" stroke-width="6" />
      </g>
    </g>
  );
}

/** What a crash leaves: a smouldering mound with a dead screen and a wheel. */
export function Scrap(): VNode {
  return (
    <g {...OUTLINE} stroke-linecap="round">
      <path
        d="M52 58Q44 34 62 12q0 14 10 18 6-4 6-12 18 22 6 46z"
        fill="#ff7a2f"
        stroke-width="3"
      />
      <path d="M62 58q-4-14 4-22 14 12 10 26z" fill="#ffe45e" stroke="none" />
      <path d="M5 91q6-32 26-34 18-16 36-5 22 6 28 39z" fill="#a9a4c6" />
      <g transform="rotate(-16 42 52)">
        <rect x="20" y="30" width="44" height="35" rx="8" fill="#dedbf0" />
        <path d="m29 41 8 8m0-8-8 8m18-8 8 8m0-8-8 8" stroke-width="3.5" />
      </g>
      <circle cx="70" cy="77" r="12" fill="#4b4668" />
      <circle cx="70" cy="77" r="3.5" fill="#d9d6ee" stroke="none" />
      <path d="m22 79 18-4 4 10-19 2z" fill="#e59a3c" stroke-width="3" />
    </g>
  );
}

/** The transform that puts a sprite on a cell, in a drawing where one unit is one cell. */
export function onCell({ x, y }: Position): string {
  return `translate(${x} ${y}) scale(.01)`;
}

/** The middle of a cell, in a picture where 100 units are one cell. */
export function middleOf({ x, y }: Position): Position {
  return { x: 100 * x + 50, y: 100 * y + 50 };
}
