import type { VNode } from "preact";
import { DRAGON } from "./dragon";
import { heroShapes } from "./hero";
import { Figure } from "./shapes";

/** The game's picture on the home page: the hero faces the dragon. */
export function Card(): VNode {
  return (
    <svg viewBox="0 0 320 200" aria-hidden="true">
      <path d="M0 0h320v200H0z" fill="#40264f" />
      <path
        d="M-20 14h340M0 44h320M-20 74h340M0 104h320M-20 134h340"
        stroke="#4f3061"
        stroke-width="26"
        stroke-dasharray="50 4"
      />
      <circle cx="224" cy="110" r="84" fill="#ff8a3c" opacity=".2" />
      <path d="M0 150h320v50H0z" fill="#7a5590" />
      <path d="M190 164q70-70 140-10v14z" fill="#ffc531" />
      <g transform="translate(222 170) scale(.76)">
        <Figure shapes={DRAGON} />
      </g>
      <g transform="translate(76 168) scale(.76)">
        <Figure shapes={heroShapes()} />
      </g>
    </svg>
  );
}
