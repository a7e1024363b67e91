// The pawns and the die, each in a box of 100 by 100.

import type { VNode } from "preact";
import { givenName, type Animal, type Seats } from "../../../../games/snakes/rules/seats";
import { memo } from "../../ui/memo";

const INK = "#241a3d";

/** Each animal has its own outline, so that no pawn is told by its colour alone. */
const LOOKS: Record<Animal, { fur: string; ears: string; nose: string }> = {
  fox: { fur: "#ff8a3c", ears: "M27 32 24 4l22 14zM73 32l3-28-22 14z", nose: "M45 44h10l-5 6z" },
  rabbit: {
    fur: "#fff",
    ears: "M36 24Q22-12 36-10q10 2 11 30zM64 24q14-36 0-34-10 2-11 30z",
    nose: "M47 44h6l-3 4zM50 48v4",
  },
  bear: {
    fur: "#7cc7ff",
    ears: "M28 30a11 11 0 1 1 14-12zM72 30a11 11 0 1 0-14-12z",
    nose: "M44 46a6 4 0 1 0 12 0a6 4 0 1 0-12 0",
  },
  chick: {
    fur: "#ffd43b",
    ears: "M44 18Q30 4 42 5q4-10 10-2 14-4 4 15z",
    nose: "M42 46l8-4 8 4-8 7z",
  },
  frog: {
    fur: "#7ddc6b",
    ears: "M25 32a12 14 0 1 1 22-12zM75 32a12 14 0 1 0-22-12z",
    nose: "M37 45q13 12 26 0-13 5-26 0",
  },
  mouse: {
    fur: "#ffa8d2",
    ears: "M29 40a17 17 0 1 1 13-22zM71 40a17 17 0 1 0-13-22z",
    nose: "M47 46h6v3h-6zM36 47H20m44 0h16",
  },
};

interface PawnProps {
  readonly animal: Animal;
  /** What it wears on its front. */
  readonly badge?: string;
  readonly mood?: "dizzy" | "crowned";
}

/** The first letter of a player's name, or else their number. */
export function badgeOf(seats: Seats, player: number): string {
  const [initial] = givenName(seats, player) ?? "";
  return initial?.toUpperCase() ?? String(player);
}

/** A player's pawn. */
export const Pawn = memo(function Pawn({ animal, badge, mood }: PawnProps): VNode {
  const { fur, ears, nose } = LOOKS[animal];
  const body = "M36 54h28q14 18 15 38-29 10-58 0 1-20 15-38z";
  const head = "M22 37a28 22 0 1 0 56 0a28 22 0 1 0-56 0";
  return (
    <g stroke={INK} stroke-width="4" stroke-linejoin="round" stroke-linecap="round">
      <path d={body + ears + head} stroke="#fff" stroke-width="12" />
      <path d={body} fill={INK} />
      <path d={ears} fill={fur} />
      <path d={head} fill={fur} />
      {mood === "dizzy" && <path d="m35 31 8 8m0-8-8 8m22-8 8 8m0-8-8 8" />}
      {mood === "crowned" && (
        <>
          <path d="M34 38q5-8 10 0m12 0q5-8 10 0" fill="none" />
          <path d="M35 20 31-4l11 9 8-14 8 14 11-9-4 24z" fill="#ffc531" stroke-width="3" />
        </>
      )}
      {!mood && <path d="M39 34v3m22-3v3" stroke-width="7" />}
      <path d={nose} fill={INK} stroke-width="2.5" />
      <text
        x="50"
        y="91"
        font-size="35"
        font-weight="800"
        text-anchor="middle"
        fill={fur}
        stroke="none"
      >
        {badge}
      </text>
    </g>
  );
});

/** The pips of each face, as places on a numeric keypad. */
const FACES = ["", "5", "37", "357", "1379", "13579", "134679"];

/** The die. Before the first roll it shows a star. */
export function Die({ value = 0 }: { value?: number }): VNode {
  const pips = [...(FACES[value] ?? "")].map((key) => {
    const place = Number(key) - 1;
    return `M${29 + 21 * (place % 3)} ${26 + 21 * Math.floor(place / 3)}h0`;
  });
  return (
    <g stroke={INK} stroke-width="5" stroke-linecap="round" stroke-linejoin="round">
      <rect x="7" y="12" width="86" height="84" rx="20" fill="#cfc6fa" />
      <rect x="7" y="5" width="86" height="83" rx="20" fill="#fff" />
      <path d={pips.join("")} stroke-width="16" />
      {value === 0 && (
        <path d="m50 22 8 16 17 3-12 12 3 17-16-8-16 8 3-17-12-12 17-3z" fill="#ffc531" />
      )}
    </g>
  );
}
