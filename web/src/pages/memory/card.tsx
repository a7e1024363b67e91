import type { VNode } from "preact";

const HEART = ".#.#. ##### ##### .###. ..#..";
const DIAMOND = "..#.. .#.#. #...# .#.#. ..#..";
const HAPPY = "..... .#.#. ..... #...# .###.";

/** The game's picture on the home page: a micro:bit, between two pictures to remember. */
export function Card(): VNode {
  return (
    <svg viewBox="0 0 320 200" aria-hidden="true">
      <path d="M0 0h320v200H0z" fill="#ffc9d4" />
      <circle cx="160" cy="100" r="118" fill="#ffe1e4" />
      {[DIAMOND, HAPPY].map((picture, i) => (
        <g transform={i === 0 ? "translate(44 76) rotate(-12)" : "translate(276 124) rotate(12)"}>
          <rect x="-29" y="-29" width="58" height="58" rx="11" fill="#fff" />
          <Dots picture={picture} step={9.5} colour="#5b3fd6" />
        </g>
      ))}
      <g transform="translate(160 100) rotate(-4)">
        <rect x="-80" y="-62" width="160" height="124" rx="15" fill="#2a2350" />
        <path d="M-80-28v-19q0-15 15-15h19z" fill="#2fc9a7" />
        <path d="M-66 54h134" stroke="#ffc531" stroke-width="16" stroke-dasharray="14 3 4 3 4 2" />
        <path d="M-61-4h.1M61-4h.1" stroke="#f7f2ff" stroke-width="23" stroke-linecap="round" />
        <g transform="translate(0 -6)">
          <Dots picture={HEART} step={16} colour="#ff4d61" />
        </g>
      </g>
    </svg>
  );
}

function Dots({ picture, step, colour }: { picture: string; step: number; colour: string }): VNode {
  const dots = picture
    .split(" ")
    .flatMap((row, y) =>
      [...row].map((mark, x) => (mark === "#" ? `M${(x - 2) * step} ${(y - 2) * step}h.1` : "")),
    );
  return (
    <path d={dots.join("")} stroke={colour} stroke-width={step * 0.8} stroke-linecap="round" />
  );
}
