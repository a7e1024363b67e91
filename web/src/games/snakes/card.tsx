import type { VNode } from "preact";
import { Ladder, Snake } from "./jumps";
import { Die, Pawn } from "./pieces";

const WINDING = Array.from({ length: 41 }, (_, i) => {
  return { x: 2.2 + i * 0.03 + 0.3 * Math.sin(i / 4.5), y: 0.72 + i * 0.032 };
});

const UPWARDS = [
  { x: 0.55, y: 2 },
  { x: 1.1, y: 0.3 },
];

/** The game's picture on the home page: a pawn on its way up, under the eye of a snake. */
export function Card(): VNode {
  return (
    <svg viewBox="0 0 320 200" aria-hidden="true">
      <path d="M0 0h320v200H0z" fill="#fff3d1" />
      <path
        d="M0 4h320M64 68h256M0 132h320M64 196h256"
        stroke="#9fe0c3"
        stroke-width="64"
        stroke-dasharray="64"
      />
      <g transform="scale(96)">
        <Ladder way={UPWARDS} />
        <Snake way={WINDING} skin={0} girth={1.3} />
      </g>
      <g transform="translate(44 50) rotate(12 40 40) scale(.75)">
        <Pawn animal="fox" />
      </g>
      <g transform="translate(132 96) rotate(-14 30 30) scale(.6)">
        <Die value={6} />
      </g>
    </svg>
  );
}
