// The still parts of the picture, in a drawing where one unit is one cell.

import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import type { Field } from "../../../../games/daleks/rules/field";
import { memo } from "../../ui/memo";
import { heading } from "./camera";
import "./field.css";
import { Hero, onCell, Robot, Scrap } from "./sprites";

/** The chequered floor, with a wall around it. */
export const Ground = memo(function Ground({
  width,
  height,
}: Pick<Field, "width" | "height">): VNode {
  const id = useId();
  return (
    <>
      <pattern id={id} width="2" height="2" patternUnits="userSpaceOnUse">
        <path class="daleks-floor" d="M0 0h2v2H0z" />
        <path class="daleks-tile" d="M0 0h1v2h1V1H0z" />
      </pattern>
      <rect class="daleks-wall" x="-1" y="-1" width={width + 2} height={height + 2} />
      <rect width={width} height={height} fill={`url(#${id})`} />
    </>
  );
});

/** What a still field shows. One that is being drawn in an editor may have no Doctor yet. */
export interface BoardProps {
  readonly field: Omit<Field, "doctor"> & Partial<Pick<Field, "doctor">>;
  /** Drawn over the pieces. */
  readonly children?: ComponentChildren;
}

/** A still picture of a whole small field. Screen readers skip it. */
export function DaleksBoard({ field, children }: BoardProps): VNode {
  const { width, height, doctor } = field;
  return (
    <svg class="daleks-board" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <Ground width={width} height={height} />
      {field.heaps.map((heap) => (
        <g transform={onCell(heap)}>
          <Scrap />
        </g>
      ))}
      {field.daleks.map((dalek) => (
        <g transform={onCell(dalek)}>
          <Robot gaze={heading(dalek, doctor ?? dalek)} />
        </g>
      ))}
      {doctor && (
        <g transform={onCell(doctor)}>
          <Hero />
        </g>
      )}
      {children}
    </svg>
  );
}
