// What is drawn over the floor and the pieces: advice, explosions and pointers.

import type { VNode } from "preact";
import type { Field, Position } from "../../../../games/daleks/rules/field";
import type { DaleksMove } from "../../../../games/daleks/rules/types";
import type { Burst } from "./animation";
import { heading, lookouts, type Camera } from "./camera";
import { ICONS } from "./icons";
import { onCell } from "./sprites";
import { angleOf, type Step } from "./steps";

const STAR = "M0-62 13-27 46-44 30-10 64 4 28 16 40 52 7 31-12 62-18 26-56 36-31 4-60-22-22-22z";

// More pointers than this would hide the rim, and only the nearest are worth a number.
const LOOKOUTS = { shown: 14, numbered: 4 };

/** A dot on each safe step, and a cross on each deadly one. */
export function SafeCells({ steps }: { steps: readonly Step[] }): VNode {
  return (
    <g class="daleks-marks">
      {steps
        .filter(({ verdict }) => verdict !== "blocked")
        .map(({ direction, to, verdict }) => (
          <g key={direction} class={`daleks-${verdict}`} transform={onCell(to)}>
            <rect x="6" y="6" width="88" height="88" rx="20" />
            <path d={verdict === "safe" ? "M50 50h.1" : "m36 36 28 28m0-28L36 64"} />
          </g>
        ))}
    </g>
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
    <g transform={`${onCell(cell)} translate(50 50)`}>
      <g class="daleks-hint">
        <circle r="46" />
        <path d={ICONS[icon]} transform={`rotate(${turn}) scale(3) translate(-12 -12)`} />
      </g>
    </g>
  );
}

/** An explosion that throws out nuts and bolts, and the credits that it earns. */
export function Explosion({ burst, showsCredits }: { burst: Burst; showsCredits: boolean }): VNode {
  return (
    <g transform={`${onCell(burst)} translate(50 50)`}>
      <g class="daleks-blast">
        <path d={STAR} fill="#ff7a2f" />
        <path d={STAR} fill="#ffe45e" transform="scale(.62) rotate(24)" />
      </g>
      <path
        class="daleks-bolts"
        d="M-44-34l-9-8M42-40l8-9M54 20l12 3M-50 28l-11 6M4 54l1 12M-4-56v-9"
      />
      {showsCredits && (
        <text class="daleks-gain" y="-30">
          +{burst.credits}
        </text>
      )}
    </g>
  );
}

/** Pointers on the rim toward the nearest Daleks that are out of sight, with their distances. */
export function Lookouts({ camera, field }: { camera: Camera; field: Field }): VNode {
  const shown = lookouts(camera, field).slice(0, LOOKOUTS.shown);
  const place = ({ x, y }: Position): Position => ({ x: x - camera.x, y: y - camera.y });
  return (
    <g class="daleks-lookouts">
      {shown.map((lookout, rank) => (
        <g transform={`${onCell(place(lookout))} translate(50 50)`}>
          <path d="M72 0 44-22v44z" transform={`rotate(${angleOf(lookout.outward)})`} />
          {rank < LOOKOUTS.numbered && (
            <text
              x={-14 * lookout.outward.x}
              y={17 - 8 * lookout.outward.y}
              font-size={lookout.steps > 99 ? 42 : 52}
            >
              {lookout.steps}
            </text>
          )}
        </g>
      ))}
    </g>
  );
}
