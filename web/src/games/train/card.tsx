import type { VNode } from "preact";
import { Charger, Crates, Engine } from "./sprites";

/** The game's picture on the home page: the train on its way from a charging point to a lot. */
export function Card(): VNode {
  return (
    <svg viewBox="0 0 320 200" aria-hidden="true">
      <path d="M0 0h320v200H0z" fill="#aee3ff" />
      <circle cx="272" cy="52" r="20" fill="#ffe45e" />
      <path
        d="M34 52h44m-28-12h14M206 30h30"
        stroke="#fff"
        stroke-width="18"
        stroke-linecap="round"
      />
      <path d="M0 112q60-44 140-6t180-12v106H0z" fill="#8fd47a" />
      <path d="M0 136h320v64H0z" fill="#c3e89c" />
      <path d="M0 156h320" stroke="#9a6b43" stroke-width="12" stroke-dasharray="10 10" />
      <path d="M0 151h320" stroke="#46587a" stroke-width="5" />
      <g transform="translate(42 142) scale(.75)">
        <Charger />
      </g>
      <g transform="translate(278 142) scale(.65)">
        <Crates count={7} />
      </g>
      <g transform="translate(156 147) scale(1.1)">
        <Engine fill={1} mood="happy" />
      </g>
    </svg>
  );
}
