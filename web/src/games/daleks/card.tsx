import type { VNode } from "preact";
import { Hero, Robot, Scrap } from "./sprites";

/** The game's picture on the home page: two robots about to meet where the explorer just was. */
export function Card(): VNode {
  return (
    <svg viewBox="0 0 320 200" aria-hidden="true">
      <path d="M0 0h320v200H0z" fill="#3b2f7d" />
      <circle cx="262" cy="46" r="24" fill="#7d6be0" />
      <path
        d="M226 56q40 2 72-22"
        fill="none"
        stroke="#ffc531"
        stroke-width="4"
        stroke-linecap="round"
      />
      <path
        d="M24 30h0m46 28h0m34-36h0m110 8h0m88 56h0M40 84h0"
        stroke="#fff"
        stroke-width="4"
        stroke-linecap="round"
      />
      <path d="M0 122q160-36 320 0v78H0z" fill="#cfc6fa" />
      <path
        d="M0 150q160-26 320 0M0 182q160-14 320 0M96 108l-40 92m168-92 40 92m-104-96v96"
        fill="none"
        stroke="#b7abf2"
        stroke-width="3"
      />
      <g transform="translate(26 78) scale(.8)">
        <Robot gaze={{ x: 1, y: -1 }} />
      </g>
      <g transform="translate(214 78) scale(.8)">
        <Robot gaze={{ x: -1, y: -1 }} />
      </g>
      <g transform="translate(130 122) scale(.6)">
        <Scrap />
      </g>
      <g transform="translate(120 34) rotate(-6 45 45) scale(.85)">
        <Hero mood="happy" />
      </g>
    </svg>
  );
}
