// A figure is a list of outlined shapes, from the back to the front. It stands on 0,0.

import type { VNode } from "preact";
import { memo } from "../../ui/memo";

/** The colour of every outline. */
export const INK = "#241a3d";

/** A path and its paint. `part` names a piece that the style sheet moves, such as a wing. */
export interface Shape {
  readonly d: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly part?: string;
}

/** A filled shape with an outline. */
export function solid(fill: string, d: string, part?: string): Shape {
  return { fill, d, part };
}

/** A patch of colour with no outline. */
export function patch(fill: string, d: string): Shape {
  return { fill, d, stroke: "none" };
}

/** A bare line. */
export function line(d: string, width?: number, stroke?: string): Shape {
  return { d, width, stroke };
}

/** A thick line with an outline: an arm, a leg or a tail. */
export function limb(colour: string, width: number, d: string): Shape[] {
  return [line(d, width + 7), line(d, width, colour)];
}

/** The path of an ellipse. */
export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;
}

/** An eye that looks left, at the hero. */
export function eye(x: number, y: number, radius: number, white = "#fff"): Shape[] {
  return [
    { fill: white, d: oval(x, y, radius), width: 2.5 },
    patch(INK, oval(x - radius / 3, y, radius / 2)),
  ];
}

/** Draws a list of shapes. */
export const Figure = memo(function Figure({ shapes }: { shapes: readonly Shape[] }): VNode {
  return (
    <g fill="none" stroke={INK} stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
      {shapes.map(({ d, fill, stroke, width }) => (
        <path d={d} fill={fill} stroke={stroke} stroke-width={width} />
      ))}
    </g>
  );
});
