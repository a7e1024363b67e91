// The snakes and the ladders, drawn along their ways. One unit is one tile.

import type { VNode } from "preact";
import type { Point } from "./layout";

const INK = "#241a3d";

/** A skin, and its spots. */
const SKINS = [
  ["#f0457e", "#ffd9e4"],
  ["#35b56a", "#e6ff9c"],
  ["#8a63f0", "#ffd95e"],
  ["#ff8a3c", "#fff1c2"],
  ["#22a9d6", "#dcf8ff"],
  ["#f5c518", "#8a5230"],
  ["#c04fd6", "#ffe0ff"],
] as const;

interface JumpProps {
  readonly way: readonly Point[];
  /** From 0 to 1: a crowded board has thinner snakes and ladders. */
  readonly girth?: number;
}

const ORIGIN = { x: 0, y: 0 };

function pathThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`).join(" ")}`;
}

/** The transform that stands something on one point, with its x axis towards another. */
function facing(at: Point, towards: Point): string {
  const degrees = (Math.atan2(towards.y - at.y, towards.x - at.x) * 180) / Math.PI;
  return `translate(${at.x} ${at.y}) rotate(${degrees})`;
}

/** A wooden ladder. */
export function Ladder({ way: [foot = ORIGIN, top = ORIGIN], girth = 1 }: JumpProps): VNode {
  const length = Math.hypot(top.x - foot.x, top.y - foot.y);
  const count = Math.max(3, Math.round(length / 0.3));
  const half = 0.15 * girth;
  const rungs = Array.from({ length: count }, (_, i) => {
    return `M${((length * (i + 0.5)) / count).toFixed(2)} ${-half}v${2 * half}`;
  }).join("");
  const rails = `M-.05 ${-half}H${length + 0.05}M-.05 ${half}H${length + 0.05}`;
  return (
    <g transform={facing(foot, top)} fill="none" stroke-linecap="round">
      <path d={rungs + rails} stroke={INK} stroke-width={0.125 * girth} />
      <path d={rungs} stroke="#ffdf94" stroke-width={0.06 * girth} />
      <path d={rails} stroke="#e9a03f" stroke-width={0.07 * girth} />
    </g>
  );
}

/** A snake, with its head at the start of its way. */
export function Snake(props: JumpProps & { skin: number; isFed?: boolean }): VNode {
  const { way, girth = 1, isFed } = props;
  const [colour, spots] = SKINS[props.skin % SKINS.length] ?? SKINS[0];
  const [head = ORIGIN, , neck = ORIGIN] = way;
  const side = (sign: number): Point[] =>
    way.map(({ x, y }, i) => {
      const [a, b] = [way[i - 1] ?? { x, y }, way[i + 1] ?? { x, y }];
      const taper = Math.min(1, 0.08 + 2.4 * (1 - i / (way.length - 1)));
      const reach = (sign * 0.125 * girth * taper) / Math.hypot(b.x - a.x, b.y - a.y);
      return { x: x - (b.y - a.y) * reach, y: y + (b.x - a.x) * reach };
    });
  // The face stays nearly upright, whichever way the body goes.
  const tilt = Math.max(-25, Math.min(25, (head.x - neck.x) * 150));
  return (
    <g stroke={INK} stroke-linecap="round" stroke-linejoin="round">
      <path
        d={`${pathThrough([...side(1), ...side(-1).reverse()])}z`}
        fill={colour}
        stroke-width={0.035 * girth}
      />
      <path
        d={pathThrough(way.slice(0, Math.ceil(way.length * 0.8)))}
        fill="none"
        stroke={spots}
        stroke-width={0.1 * girth}
        stroke-dasharray=".03 .21"
      />
      <g
        transform={`translate(${head.x} ${head.y + 0.06}) rotate(${tilt}) scale(${Math.max(girth, 0.9) / 100})`}
        stroke-width="3.5"
      >
        {!isFed && (
          <path
            d="M6 9q10 12 20 10m0 0 7-6m-7 6 6 7"
            fill="none"
            stroke="#e11d48"
            stroke-width="4.5"
          />
        )}
        <path
          d="M-23-10q-2-20 13-19 8 0 10 7 2-7 10-7 15-1 13 19Q36 19 0 20-36 19-23-10z"
          fill={colour}
        />
        <path
          d={isFed ? "M-17 3Q0 28 17 3z" : "M-16 4Q0 16 16 4"}
          fill={isFed ? "#7a1233" : "none"}
        />
        <path d="M-11-16v2m22-2v2" stroke="#fff" stroke-width="15" />
        <path d="M-10-15v3m20-3v3" stroke-width="7" />
      </g>
    </g>
  );
}
