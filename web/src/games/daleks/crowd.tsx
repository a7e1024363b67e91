// Daleks that head the same way look alike and slide together. So each heading is one path, filled
// with a pattern of its sprite, and a crowd of any size takes the same few elements to draw.

import type { VNode } from "preact";
import { useId, useMemo } from "preact/hooks";
import { KEYPAD, neighbour, type Field, type Position } from "../../../../games/daleks/rules/field";
import { memo } from "../../ui/memo";
import { useMotion } from "../frames";
import type { Frame } from "./animation";
import { heading, isInSight, type Camera } from "./camera";
import { Robot, Scrap } from "./sprites";

// In the keypad's order, which is reading order.
const HEADINGS = KEYPAD.map((direction) => neighbour({ x: 0, y: 0 }, direction));

// The camera and a Dalek may each move one cell during a frame.
const MARGIN = 3;

interface CrowdProps {
  readonly field: Field;
  readonly camera: Camera;
  readonly frame: Frame | undefined;
}

/** The heaps and the Daleks that are in sight. */
export const Crowd = memo(function Crowd({ field, camera, frame }: CrowdProps): VNode {
  const id = useId();
  const patterns = useMemo(
    () => [
      pattern(`${id}-heap`, <Scrap />),
      ...HEADINGS.map((gaze, i) => pattern(`${id}-${i}`, <Robot gaze={gaze} />)),
    ],
    [id],
  );
  const isShown = (cell: Position): boolean => isInSight(camera, cell, MARGIN);
  const squads = HEADINGS.map((): Position[] => []);
  for (const dalek of field.daleks.filter(isShown)) {
    const { x, y } = heading(dalek, field.doctor);
    squads[3 * (y + 1) + x + 1]?.push(dalek);
  }
  return (
    <>
      {patterns}
      <path
        class="daleks-heaps"
        d={squares(field.heaps.filter(isShown))}
        fill={`url(#${id}-heap)`}
      />
      {HEADINGS.map((way, i) => {
        const cells = squads[i] ?? [];
        return cells.length > 0 && <Squad {...{ cells, way, frame }} fill={`url(#${id}-${i})`} />;
      })}
    </>
  );
});

interface SquadProps {
  readonly cells: readonly Position[];
  readonly way: Position;
  readonly fill: string;
  readonly frame: Frame | undefined;
}

function Squad({ cells, way: { x, y }, fill, frame }: SquadProps): VNode {
  const path = useMotion<SVGPathElement>(
    frame,
    frame?.act === "march" && {
      keyframes: [{ transform: "none" }, { transform: `translate(${x}px, ${y}px)` }],
      timing: { duration: frame.ms, easing: "ease-in-out", fill: "forwards" },
    },
  );
  const look = x === 0 && y === 0 ? "daleks-squad daleks-captors" : "daleks-squad";
  return <path ref={path} class={look} d={squares(cells)} fill={fill} />;
}

function pattern(id: string, sprite: VNode): VNode {
  return (
    <pattern id={id} width="1" height="1" viewBox="0 0 100 100" patternUnits="userSpaceOnUse">
      {sprite}
    </pattern>
  );
}

function squares(cells: readonly Position[]): string {
  return cells.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("");
}
