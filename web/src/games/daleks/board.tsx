// A still field, in a drawing where one unit is one cell.

import type { ComponentChildren, VNode } from "preact";
import type { Field } from "../../../../games/daleks/rules/field";
import { heading } from "./camera";
import "./field.css";
import { Ground } from "./ground";
import { Hero, onCell, Robot, Scrap } from "./sprites";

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
