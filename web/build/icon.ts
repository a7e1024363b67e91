// The site's icon, a tilted die: as SVG for a tab, and as PNG for a home screen.

import { encode } from "fast-png";

const BACKGROUND = "#5b3fd6";
const FACE = "#fff8ea";
const TILT = -12;

// On a square from -50 to 50. The die keeps to the middle, which a round mask leaves whole.
const HALF_SIDE = 28;
const CORNER = 11;
const PIP = 6;
const PIPS = [
  { x: -14, y: -14, colour: "#ef476f" },
  { x: 14, y: -14, colour: "#f5a70a" },
  { x: 0, y: 0, colour: "#2a2350" },
  { x: -14, y: 14, colour: "#12a879" },
  { x: 14, y: 14, colour: "#2b8fe6" },
];

/** The icon as SVG. */
export const ICON_SVG = [
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-40 -40 80 80">`,
  `<rect x="-40" y="-40" width="80" height="80" rx="18" fill="${BACKGROUND}"/>`,
  `<g transform="rotate(${TILT})">`,
  `<rect x="${-HALF_SIDE}" y="${-HALF_SIDE}" width="${2 * HALF_SIDE}" height="${2 * HALF_SIDE}" rx="${CORNER}" fill="${FACE}"/>`,
  ...PIPS.map(({ x, y, colour }) => `<circle cx="${x}" cy="${y}" r="${PIP}" fill="${colour}"/>`),
  `</g></svg>`,
].join("");

/** The icon as a PNG of this many pixels a side. */
export function iconPng(size: number): Uint8Array {
  const pixel = 100 / size;
  const [cos, sin] = [Math.cos((TILT * Math.PI) / 180), Math.sin((TILT * Math.PI) / 180)];
  const shapes = [
    { colour: channels(FACE), distance: distanceToDie },
    ...PIPS.map((pip) => ({
      colour: channels(pip.colour),
      distance: (x: number, y: number) => Math.hypot(x - pip.x, y - pip.y) - PIP,
    })),
  ];
  const background = channels(BACKGROUND);
  const data = new Uint8Array(size * size * 3);
  for (let i = 0; i < size * size; i++) {
    const [right, down] = [(i % size) * pixel - 50, Math.floor(i / size) * pixel - 50];
    let painted = background;
    for (const { colour, distance } of shapes) {
      // A pixel on a shape's edge takes a share of its colour, which smooths the outline.
      const outside = distance(right * cos + down * sin, down * cos - right * sin);
      const share = Math.min(1, 0.5 - outside / pixel);
      if (share > 0) painted = painted.map((old, c) => old + ((colour[c] ?? 0) - old) * share);
    }
    data.set(painted, i * 3);
  }
  return encode({ width: size, height: size, data, channels: 3 });
}

function distanceToDie(x: number, y: number): number {
  const past = (along: number): number => Math.max(0, Math.abs(along) - HALF_SIDE + CORNER);
  return Math.hypot(past(x), past(y)) - CORNER;
}

function channels(colour: string): number[] {
  return [...Buffer.from(colour.slice(1), "hex")];
}
