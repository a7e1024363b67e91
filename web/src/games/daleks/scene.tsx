import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import {
  distance,
  type Direction,
  type Field,
  type Position,
} from "../../../../games/daleks/rules/field";
import type { DaleksMove } from "../../../../games/daleks/rules/types";
import { useRewind } from "../frames";
import { pointOf } from "../pointer";
import type { Frame } from "./animation";
import { Ground } from "./board";
import { directionToward, heading, isInSight, showsAll, type Camera } from "./camera";
import { Crowd } from "./crowd";
import { Explosion, HintMark, Lookouts, SafeCells } from "./marks";
import "./motion.css";
import { Hero, onCell, type Mood } from "./sprites";
import type { Step } from "./steps";

/** The pixels around the cells in sight. They show the wall, or that the field goes on. */
export const RIM = 7;

// The least radius of the Doctor's halo, in pixels, so that he is found at a glance from far off.
const HALO = 10;

// Once caught, he shares his cell with a Dalek.
const KNOCKED_OVER = "translate(-20 16) rotate(-35) scale(.9)";

interface SceneProps {
  readonly field: Field;
  readonly camera: Camera;
  readonly frame: Frame | undefined;
  readonly beat: number;
  readonly mood: Mood;
  readonly label: string;
  /** The steps on offer: none while the pieces move, or when it is not the player's turn. */
  readonly steps: readonly Step[];
  readonly showsSafe: boolean;
  readonly showsCredits: boolean;
  readonly hint: DaleksMove | undefined;
  readonly onStep: (direction: Direction) => void;
}

/** The part of the field that the camera sees. A tap on it asks for a step that way. */
export function Scene(props: SceneProps): VNode {
  const { field, camera, frame, beat, steps, hint } = props;
  const { x, y, columns, rows, cell } = camera;
  const [aim, setAim] = useState<Position>();
  const toward = (point: Position): Direction =>
    directionToward(field.doctor, { x: point.x + x, y: point.y + y });
  const aimed = aim && steps.find(({ direction }) => direction === toward(aim));
  const ms = frame?.ms ?? 0;
  const rim = RIM / cell;

  const pieces = useRef<SVGGElement>(null);
  useRewind(pieces, frame);

  return (
    <svg
      class="daleks-scene"
      data-act={frame?.act}
      role="img"
      aria-label={props.label}
      width={columns * cell + 2 * RIM}
      height={rows * cell + 2 * RIM}
      viewBox={`${-rim} ${-rim} ${columns + 2 * rim} ${rows + 2 * rim}`}
      onClick={(event) => props.onStep(toward(pointOf(event)))}
      onPointerMove={(event) => setAim(event.pointerType === "mouse" ? pointOf(event) : undefined)}
      onPointerLeave={() => setAim(undefined)}
    >
      <g
        class="daleks-world"
        style={{
          transform: `translate(${-x}px, ${-y}px)`,
          transitionDuration: `${frame?.act === "march" ? ms : 0}ms`,
        }}
      >
        <Ground width={field.width} height={field.height} />
        {props.showsSafe && <SafeCells steps={steps} />}
        <g ref={pieces}>
          <Crowd field={field} camera={camera} ms={ms} />
          {aimed && aimed.verdict !== "blocked" && (
            <rect class="daleks-aim" x={aimed.to.x} y={aimed.to.y} width="1" height="1" rx=".2" />
          )}
          <Player {...props} />
        </g>
        {hint && steps.length > 0 && <HintMark hint={hint} field={field} steps={steps} />}
        <g key={beat}>
          {frame?.bursts
            ?.filter((burst) => isInSight(camera, burst))
            .map((burst) => (
              <Explosion
                key={`${burst.turn} ${burst.x} ${burst.y}`}
                burst={burst}
                showsCredits={props.showsCredits}
              />
            ))}
        </g>
      </g>
      {!showsAll(camera, field) && <Lookouts camera={camera} field={field} />}
    </svg>
  );
}

/** The Doctor, and the rings that his tools send out. */
function Player({ field: { doctor }, camera, frame, mood }: SceneProps): VNode {
  const from = frame?.from ?? doctor;
  const gaze = heading(from, doctor);
  const pixel = 100 / camera.cell;
  return (
    <g
      class="daleks-player"
      style={{ "--ms": `${frame?.ms ?? 0}ms` }}
      transform={`${onCell(doctor)} translate(50 50)`}
    >
      <circle class="daleks-ring" r="150" />
      <g
        class={distance(from, doctor) > 0 ? "daleks-hero daleks-hops" : "daleks-hero"}
        style={{ "--dx": `${-100 * gaze.x}px`, "--dy": `${-100 * gaze.y}px` }}
      >
        {mood !== "dizzy" && (
          <circle class="daleks-halo" r={Math.max(58, HALO * pixel)} stroke-width={1.5 * pixel} />
        )}
        <g transform={`${mood === "dizzy" ? KNOCKED_OVER : "scale(1.2)"} translate(-50 -54)`}>
          <Hero mood={mood} gazeX={gaze.x} gazeY={gaze.y} />
        </g>
      </g>
    </g>
  );
}
