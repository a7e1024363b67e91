import type { VNode } from "preact";

const LED_PLACES = Array.from({ length: 25 }, (_, i) => ({
  x: 150 + (i % 5) * 50,
  y: 102 + Math.floor(i / 5) * 47,
}));
const RINGS = ["0", "1", "2", "3V", "GND"].map((name, i) => ({ name, x: 50 + i * 100 }));
// The faintest that an LED is drawn, so that a dim one can still be told from a dark one.
const DIMMEST = 0.3;

/** The micro:bit without its buttons, in a box of 500 by 400. `leds` are from 0 to 255. */
export function Drawing({ leds }: { leds: readonly number[] }): VNode {
  return (
    <>
      <rect width="500" height="400" rx="40" fill="#0b0820" />
      <rect x="2" y="2" width="496" height="390" rx="38" class="microbit-card" />
      <path d="M2 96V40Q2 2 40 2h62z" fill="#2fc9a7" />
      <path d="M102 56V2h56z" fill="#ffc531" />
      <path d="M158 30V2h30z" fill="#ff7a93" />
      <rect x="214" y="22" width="72" height="36" rx="18" class="microbit-logo" />
      <path d="M234 40h.1M266 40h.1" class="microbit-logo" style="stroke-width:11px" />
      <rect x="118" y="74" width="264" height="244" rx="20" fill="#120f29" />
      {LED_PLACES.map((place, i) => (
        <Led key={i} {...place} brightness={leds[i] ?? 0} />
      ))}
      <path d="M22 374h456" stroke="#e0b040" stroke-width="34" stroke-dasharray="7 3.7" />
      {RINGS.map(({ name, x }) => (
        <g key={name} transform={`translate(${x})`}>
          <path d="M-27 392v-41a27 27 0 0154 0v41z" class="microbit-ring" />
          <circle cy="350" r="14" fill="#120f29" />
          <text y="386" class="microbit-print">
            {name}
          </text>
        </g>
      ))}
    </>
  );
}

function Led({ x, y, brightness }: { x: number; y: number; brightness: number }): VNode {
  const opacity = brightness > 0 ? DIMMEST + ((1 - DIMMEST) * brightness) / 255 : 0;
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect x="-9" y="-11" width="18" height="22" rx="5" fill="#332c5e" />
      <g class="microbit-led" opacity={opacity}>
        <rect x="-22" y="-22" width="44" height="44" rx="16" fill="#ff3355" opacity="0.3" />
        <rect x="-15" y="-17" width="30" height="34" rx="9" fill="#ff4d61" />
        <rect x="-7" y="-9" width="14" height="18" rx="5" fill="#ffd9d4" />
      </g>
    </g>
  );
}
