import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  distance,
  type Direction,
  type Field,
  type Position,
} from "../../../../games/daleks/rules/field";
import type { DaleksMove } from "../../../../games/daleks/rules/types";
import { useMotion, type Motion } from "../frames";
import { pointOf } from "../pointer";
import { Box, Cutout, Drawing, Theatre } from "../theatre";
import type { Frame } from "./animation";
import { directionToward, heading, isInSight, showsAll, type Camera } from "./camera";
import { Crowd } from "./crowd";
import "./field.css";
import { Ground } from "./ground";
import { Explosion, HintMark, Lookouts, SafeCells } from "./marks";
import "./motion.css";
import { Hero, middleOf, type Mood } from "./sprites";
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

  return (
    <div
      class="daleks-view"
      data-act={frame?.act}
      style={{
        "--rim": `${RIM}px`,
        width: `${columns * cell + 2 * RIM}px`,
        height: `${rows * cell + 2 * RIM}px`,
      }}
    >
      <Theatre width={100 * columns} height={100 * rows}>
        <Box
          class="daleks-world"
          key={cell}
          style={{
            transform: `translate(${-100 * x}%, ${-100 * y}%)`,
            transitionDuration: `${frame?.act === "march" ? ms : 0}ms`,
          }}
        >
          <Cutout class="daleks-deck" side={1}>
            <Ground width={field.width} height={field.height} />
          </Cutout>
          {props.showsSafe && <SafeCells steps={steps.filter(({ pushes }) => !pushes)} />}
          <Crowd field={field} camera={camera} frame={frame} />
          {props.showsSafe && <SafeCells steps={steps.filter(({ pushes }) => pushes)} />}
          {aimed && aimed.verdict !== "blocked" && (
            <Drawing side={1}>
              <rect class="daleks-aim" x={aimed.to.x} y={aimed.to.y} width="1" height="1" rx=".2" />
            </Drawing>
          )}
          <Player {...props} />
          {hint && steps.length > 0 && <HintMark hint={hint} field={field} steps={steps} />}
          {frame?.bursts
            ?.filter((burst) => isInSight(camera, burst))
            .map((burst) => (
              <Explosion
                key={`${beat} ${burst.turn} ${burst.x} ${burst.y}`}
                burst={burst}
                showsCredits={props.showsCredits}
              />
            ))}
        </Box>
      </Theatre>
      <svg
        class="daleks-scene"
        role="img"
        aria-label={props.label}
        viewBox={`${-rim} ${-rim} ${columns + 2 * rim} ${rows + 2 * rim}`}
        onClick={(event) => props.onStep(toward(pointOf(event)))}
        onPointerMove={(event) =>
          setAim(event.pointerType === "mouse" ? pointOf(event) : undefined)
        }
        onPointerLeave={() => setAim(undefined)}
      >
        {!showsAll(camera, field) && <Lookouts camera={camera} field={field} />}
      </svg>
    </div>
  );
}

/** The Doctor, and the rings that his tools send out. */
function Player({ field: { doctor }, camera, frame, beat, mood }: SceneProps): VNode {
  const gaze = heading(frame?.from ?? doctor, doctor);
  const hero = useMotion<HTMLDivElement>(
    frame,
    frame?.from && distance(frame.from, doctor) > 0 && hop(gaze, frame.ms),
  );
  const pixel = 100 / camera.cell;
  return (
    <Box class="daleks-player" at={middleOf(doctor)}>
      {frame && frame.act !== "march" && (
        <Cutout key={beat} class="daleks-ring">
          <circle r="150" />
        </Cutout>
      )}
      <Cutout class="daleks-hero" ref={hero}>
        {mood !== "dizzy" && (
          <circle class="daleks-halo" r={Math.max(50, HALO * pixel)} stroke-width={1.5 * pixel} />
        )}
        <g transform={`${mood === "dizzy" ? KNOCKED_OVER : "scale(1.6)"} translate(-50 -62)`}>
          <Hero mood={mood} gazeX={gaze.x} gazeY={gaze.y} />
        </g>
      </Cutout>
    </Box>
  );
}

/** A jump from the cell behind. */
function hop({ x, y }: Position, duration: number): Motion {
  const places = [`${-100 * x}%, ${-100 * y}%`, `${-50 * x}%, ${-50 * y - 25}%`, "0"];
  return {
    keyframes: places.map((place) => ({ transform: `translate(${place})`, easing: "ease-out" })),
    timing: { duration },
  };
}
