// What is drawn over the floor and the pieces: advice, explosions and pointers.

import type { VNode } from "preact";
import type { Field } from "../../../../games/daleks/rules/field";
import type { DaleksMove } from "../../../../games/daleks/rules/types";
import { memo } from "../../ui/memo";
import { Box, Cutout, Lettering } from "../theatre";
import type { Burst } from "./animation";
import { heading, lookouts, type Camera, showsDalek, type Lookout } from "./camera";
import { ICONS } from "./icons";
import { middleOf, Robot } from "./sprites";
import { angleOf, type Step } from "./steps";

const STAR = "M0-62 13-27 46-44 30-10 64 4 28 16 40 52 7 31-12 62-18 26-56 36-31 4-60-22-22-22z";

// From the corner of a cell that is 100 wide.
const TILE = "m26 6h48q20 0 20 20v48q0 20-20 20h-48q-20 0-20-20v-48q0-20 20-20";
const SIGNS = { safe: "m50 50h.1", deadly: "m36 36 28 28m0-28-28 28" };

// More pointers than this would hide the rim, and only the nearest are worth a number.
const LOOKOUTS = { shown: 14, numbered: 4 };
const FACE_PIXELS = 30;

/** A dot on each safe step, and a cross on each deadly one. */
export function SafeCells({ steps }: { steps: readonly Step[] }): VNode | null {
  if (steps.length === 0) return null;
  return (
    <Cutout class="daleks-marks">
      {(["safe", "deadly"] as const).map((verdict) => {
        const cells = steps.filter((step) => step.verdict === verdict);
        const onEach = (shape: string, some = cells): string =>
          some.map(({ to }) => `M${100 * to.x} ${100 * to.y}${shape}`).join("");
        return (
          <g class={`daleks-${verdict}`}>
            <path class="daleks-tint" d={onEach(TILE)} />
            <path
              class="daleks-sign"
              d={onEach(
                SIGNS[verdict],
                cells.filter(({ direction }) => direction !== 5),
              )}
            />
          </g>
        );
      })}
    </Cutout>
  );
}

/** The hinted move: an arrow on the cell to step to, or else a badge beside the Doctor. */
export function HintMark(props: { hint: DaleksMove; field: Field; steps: readonly Step[] }): VNode {
  const { hint, steps } = props;
  const { doctor } = props.field;
  const step = steps.find(({ direction }) => hint.type === "step" && direction === hint.direction);
  const isMoving = step !== undefined && step.direction !== 5;
  const cell = isMoving ? step.to : { x: doctor.x, y: doctor.y + (doctor.y > 0 ? -1 : 1) };
  const icon = hint.type !== "step" ? hint.type : isMoving ? "arrow" : "wait";
  const turn = isMoving ? angleOf(heading(doctor, cell)) : 0;
  return (
    <Cutout class="daleks-hint" at={middleOf(cell)}>
      <circle r="46" />
      <path d={ICONS[icon]} transform={`rotate(${turn}) scale(3) translate(-12 -12)`} />
    </Cutout>
  );
}

/** An explosion that throws out nuts and bolts, and the credits that it earns. */
export function Explosion({ burst, showsCredits }: { burst: Burst; showsCredits: boolean }): VNode {
  return (
    <Box at={middleOf(burst)}>
      <Cutout class="daleks-blast">
        <path d={STAR} fill="#ff7a2f" />
        <path d={STAR} fill="#ffe45e" transform="scale(.62) rotate(24)" />
      </Cutout>
      <Cutout class="daleks-bolts">
        <path d="M-44-34l-9-8M42-40l8-9M54 20l12 3M-50 28l-11 6M4 54l1 12M-4-56v-9" />
      </Cutout>
      {showsCredits && (
        <Lettering class="daleks-gain" at={{ x: 0, y: -30 }} size={66}>
          +{burst.credits}
        </Lettering>
      )}
    </Box>
  );
}

/** Pointers on the rim toward the nearest Daleks that are out of sight, with their distances. */
export const Lookouts = memo(function Lookouts(props: { camera: Camera; field: Field }): VNode {
  const { camera } = props;
  const shown = lookouts(camera, props.field)
    .slice(0, LOOKOUTS.shown)
    .map((lookout) => ({
      ...lookout,
      x: 100 * (lookout.x - camera.x) + 50,
      y: 100 * (lookout.y - camera.y) + 50,
    }));
  // On a vast field with none in sight, the nearest shows its face.
  const [face] = showsDalek(camera, props.field) ? [] : shown;
  const size = FACE_PIXELS / camera.cell;
  const inside = (at: number, cells: number): number =>
    Math.max(100 + 60 * size, Math.min(at, 100 * cells - 100 - 60 * size));
  return (
    <g class="daleks-lookouts" transform="scale(.01)">
      {face && (
        <g
          transform={`translate(${inside(face.x, camera.columns)} ${inside(face.y, camera.rows)}) scale(${size}) translate(-50 -50)`}
        >
          <circle cx="50" cy="50" r="60" fill="#241a3d" stroke="#f0457e" stroke-width="8" />
          <Robot gaze={face.outward} />
        </g>
      )}
      <path d={shown.map(arrowhead).join("")} />
      {shown.slice(0, LOOKOUTS.numbered).map(({ x, y, outward, steps }) => (
        <text x={x - 14 * outward.x} y={y + 17 - 8 * outward.y} font-size={steps > 99 ? 42 : 52}>
          {steps}
        </text>
      ))}
    </g>
  );
});

/** A triangle beside the middle of a cell, pointing outward. */
function arrowhead({ x, y, outward }: Lookout): string {
  const length = Math.hypot(outward.x, outward.y);
  const [dx, dy] = [outward.x / length, outward.y / length];
  const corner = (ahead: number, aside: number): string =>
    `${Math.round(x + ahead * dx - aside * dy)} ${Math.round(y + ahead * dy + aside * dx)}`;
  return `M${corner(72, 0)} ${corner(44, -22)} ${corner(44, 22)}z`;
}
