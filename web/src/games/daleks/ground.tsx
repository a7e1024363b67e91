// The scenery: a deck that floats in space. In the ground's drawing, one unit is one cell.

import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Field } from "../../../../games/daleks/rules/field";
import { memo } from "../../ui/memo";
import "./ground.css";

/** How many colours of ground there are. Each wave lands on the next. */
export const WORLDS = 5;

// The markings of a patch of 13 by 9 cells. They are flat and faint, so that none looks like a piece.
const CRATERS = [
  [2, 2, 1.25],
  [3.9, 3.2, 0.4],
  [9.6, 6.4, 1.6],
  [7.2, 7.6, 0.5],
  [7.5, 1.4, 0.6],
  [11.8, 2.6, 0.35],
  [2.4, 7, 0.7],
] as const;
const CRACKS =
  "M4.2 5.6l.7-.3.5.4.8-.5.5.1M4.9 5.3l.1-.6M9.6 .6l.6.6.8-.2.5.6M10.2 1.2l-.2.7M.3 4.9l.7.2.4-.4";
const DUST =
  "M5.4 .6h0M.7 8.4h0M6.3 3.5h0M8.6 3.3h0M12.4 4.6h0M4.6 8.3h0M12.3 8.4h0M10.7 3.7h0M3.3 4.7h0";

/** The ground, with a striped wall around it. */
export const Ground = memo(function Ground({
  width,
  height,
}: Pick<Field, "width" | "height">): VNode {
  const id = useId();
  const wall = { x: -1, y: -1, width: width + 2, height: height + 2 };
  return (
    <g class="daleks-ground">
      <pattern id={`${id}-wall`} width=".8" height=".8" patternUnits="userSpaceOnUse">
        <path d="M0 0h.8v.8H0z" fill="#ffc531" />
        <path d="M0 0h.4L0 .4zM.8 0v.4L.4.8H0z" fill="#241a3d" />
      </pattern>
      <pattern id={`${id}-soil`} width="13" height="9" patternUnits="userSpaceOnUse">
        {CRATERS.map(([cx, cy, r]) => (
          <>
            <ellipse class="daleks-lip" cx={cx} cy={cy + 0.1 * r} rx={1.12 * r} ry={0.85 * r} />
            <ellipse class="daleks-pit" cx={cx} cy={cy} rx={r} ry={0.72 * r} />
            <ellipse class="daleks-lip" cx={cx} cy={cy + 0.2 * r} rx={0.8 * r} ry={0.5 * r} />
          </>
        ))}
        <path class="daleks-cracks" d={CRACKS} />
        <path class="daleks-dust" d={DUST} />
      </pattern>
      <pattern id={`${id}-cells`} width="1" height="1" patternUnits="userSpaceOnUse">
        <rect class="daleks-tile" x=".04" y=".04" width=".92" height=".92" rx=".16" />
      </pattern>
      <rect {...wall} fill={`url(#${id}-wall)`} />
      <rect class="daleks-floor" width={width} height={height} />
      <rect width={width} height={height} fill={`url(#${id}-cells)`} />
      <rect width={width} height={height} fill={`url(#${id}-soil)`} />
    </g>
  );
});

const STARS = Array.from({ length: 60 }, (_, i) => `M${(i * 149) % 400} ${(i * i * 37) % 300}h0`);

/** What shows around a field that does not fill its box. */
export const Sky = memo(function Sky(): VNode {
  return (
    <svg
      class="daleks-sky"
      viewBox="0 0 400 300"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <g stroke="#fff" stroke-linecap="round">
        <path d={STARS.slice(0, 15).join("")} stroke-width="2.4" />
        <path d={STARS.slice(15).join("")} stroke-width="1.2" opacity=".7" />
      </g>
      <circle cx="362" cy="34" r="24" fill="#7d6be0" />
      <path
        d="M326 44q40 2 72-22"
        fill="none"
        stroke="#ffc531"
        stroke-width="4"
        stroke-linecap="round"
      />
      <circle cx="22" cy="292" r="52" fill="#12a5a0" />
      <path
        d="M-8 262q26-14 50 0M6 282q28-10 56 2"
        fill="none"
        stroke="#5fe0d0"
        stroke-width="6"
        stroke-linecap="round"
      />
    </svg>
  );
});
