// Daleks of one kind that head the same way look alike and slide together, as a squad. Each sprite
// is drawn once, as a pattern. A few Daleks are each a square of it, larger than their cell. In a
// crowd, a squad is one path of it, so that any number of them takes the same few elements.

import type { VNode } from "preact";
import { useId, useMemo } from "preact/hooks";
import {
  distance,
  KEYPAD,
  neighbour,
  type Field,
  type Position,
} from "../../../../games/daleks/rules/field";
import { memo } from "../../ui/memo";
import { useMotion } from "../frames";
import { Cutout, Drawing } from "../theatre";
import type { Frame } from "./animation";
import { heading, isInSight, type Camera } from "./camera";
import { Racer, Robot, Scrap } from "./sprites";

// In the keypad's order, which is reading order.
const HEADINGS = KEYPAD.map((direction) => neighbour({ x: 0, y: 0 }, direction));
const SQUADS = [false, true].flatMap((isFast) => HEADINGS.map((way) => ({ isFast, way })));

// The camera and a Dalek may each move one cell during a frame.
const MARGIN = 3;

/** The most pieces that are drawn one by one. */
const FEW = 80;

/** Half as large again as its cell, and still standing on it. */
const enlarged = ({ x, y }: Position): string => `translate(${x - 0.23} ${y - 0.32}) scale(1.46)`;

interface CrowdProps {
  readonly field: Field;
  readonly camera: Camera;
  readonly frame: Frame | undefined;
}

/** The heaps and the Daleks that are in sight. */
export const Crowd = memo(function Crowd({ field, camera, frame }: CrowdProps): VNode {
  const id = useId();
  const sprites = useMemo(
    () => [
      define(`${id}-heap`, <Scrap />),
      ...SQUADS.map(({ isFast, way }, i) =>
        define(`${id}-${i}`, isFast ? <Racer gaze={way} /> : <Robot gaze={way} />),
      ),
    ],
    [id],
  );
  const isShown = (cell: Position): boolean => isInSight(camera, cell, MARGIN);
  const pushed = frame?.pushed;
  const heaps = field.heaps.filter(
    (heap) => isShown(heap) && (!pushed || distance(heap, pushed) > 0),
  );
  const daleks = field.daleks.filter(isShown);
  const members = SQUADS.map((): Position[] => []);
  for (const dalek of daleks) {
    const { x, y } = heading(dalek, field.doctor);
    members[(dalek.fast ? HEADINGS.length : 0) + 3 * (y + 1) + x + 1]?.push(dalek);
  }
  const shared = { frame, isCrowd: daleks.length + heaps.length > FEW };
  return (
    <>
      <Drawing>{sprites}</Drawing>
      <Squad {...shared} look="daleks-heaps" sprite={`${id}-heap`} cells={heaps} />
      {pushed && (
        <Squad
          {...shared}
          look="daleks-heaps"
          sprite={`${id}-heap`}
          cells={[field.doctor]}
          way={heading(field.doctor, pushed)}
        />
      )}
      {SQUADS.map(({ isFast, way }, i) => {
        const cells = members[i] ?? [];
        const look = way.x === 0 && way.y === 0 ? "daleks-squad daleks-captors" : "daleks-squad";
        const moves = frame?.act === "march" && (isFast || !frame.isDash);
        return (
          cells.length > 0 && (
            <Squad
              {...shared}
              {...{ cells, look }}
              sprite={`${id}-${i}`}
              way={moves ? way : undefined}
            />
          )
        );
      })}
    </>
  );
});

interface SquadProps {
  readonly cells: readonly Position[];
  /** Where it slides during this frame, if it does. */
  readonly way?: Position;
  readonly look: string;
  readonly sprite: string;
  readonly isCrowd: boolean;
  readonly frame: Frame | undefined;
}

function Squad({ cells, way, look, sprite, isCrowd, frame }: SquadProps): VNode {
  const group = useMotion<HTMLDivElement>(
    frame,
    frame &&
      way && {
        keyframes: [
          { transform: "none" },
          { transform: `translate(${100 * way.x}%, ${100 * way.y}%)` },
        ],
        timing: { duration: frame.ms, easing: "ease-in-out", fill: "forwards" },
      },
  );
  return (
    <Cutout ref={group} class={look} side={1}>
      <g fill={`url(#${sprite})`}>
        {isCrowd ? (
          <path d={cells.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("")} />
        ) : (
          cells.map((cell) => <rect width="1" height="1" transform={enlarged(cell)} />)
        )}
      </g>
    </Cutout>
  );
}

function define(id: string, sprite: VNode): VNode {
  return (
    <pattern id={id} width="1" height="1" viewBox="0 0 100 100" patternUnits="userSpaceOnUse">
      {sprite}
    </pattern>
  );
}
