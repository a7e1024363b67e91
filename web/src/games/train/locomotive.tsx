import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { fullUnits } from "../../../../games/train/rules/energy";
import type { TrainEvent, TrainState } from "../../../../games/train/rules/types";
import { useMotion } from "../frames";
import { Box, Cutout, Drawing, Lettering } from "../theatre";
import type { Frame } from "./animation";
import { pointAt, waypoints, wayOf, type Layout } from "./layout";
import { AXLES, BOLT, Chassis, Crate, Wheel, type Mood } from "./sprites";

/** The share of the battery under which the train looks tired. */
export const LOW_BATTERY = 0.25;

const GLANCE = 0.05;

interface LocomotiveProps {
  readonly layout: Layout;
  readonly state: TrainState;
  readonly frame: Frame | undefined;
  /** The cell that the player has chosen. The train turns to face it. */
  readonly target: number;
}

/** The train, running along the rails during a move. */
export function Locomotive({ layout, state, frame, target }: LocomotiveProps): VNode {
  const run = frame?.event.type === "move" ? frame.event : undefined;
  const way = useRef(1);
  way.current = Math.sign(run ? run.to - run.from : target - state.position) || way.current;
  const poseAt = (position: number): string => {
    const { x, y } = pointAt(layout, position);
    return `translate(${x}%, ${y + 10}%) scale(${way.current * facingAt(layout, position)}, 1)`;
  };

  const engine = useMotion<HTMLDivElement>(
    frame,
    run && {
      keyframes: waypoints(layout, run.from, run.to).map((position) => ({
        offset: (position - run.from) / (run.to - run.from),
        transform: poseAt(position),
      })),
      timing: { duration: frame?.ms, easing: "ease-in-out" },
    },
  );

  return (
    <Box class="train-engine" ref={engine} style={{ transform: poseAt(state.position) }}>
      <Box class="train-body">
        <Drawing>
          <Chassis fill={state.load / state.settings.capacity} mood={moodOf(state, frame)} />
        </Drawing>
        {AXLES.map((axle) => (
          <Cutout class="train-wheel" at={axle}>
            <Wheel />
          </Cutout>
        ))}
      </Box>
      {state.status === "lost" && (
        <Cutout class="train-smoke">
          <path d="M10-100h.1M-12-122h.1M16-140h.1" />
        </Cutout>
      )}
    </Box>
  );
}

/** What flies about the train at a stop. A figure goes on its right (`side` 1) or its left (-1). */
export function Effect({ event, side }: { event: TrainEvent; side: number }): VNode | null {
  if ("crates" in event) {
    return (
      <>
        <Cutout class={event.type === "load" ? "train-hoist" : "train-hoist train-lowers"}>
          <path d="M0-30v-40" stroke="#22304a" stroke-width="5" />
          <Crate />
        </Cutout>
        <Lettering class="train-gain" at={{ x: 100 * side, y: -30 }} size={64}>
          {event.type === "unload" ? "−" : "+"}
          {event.crates}
        </Lettering>
        {event.type === "deliver" && <Confetti />}
      </>
    );
  }
  if (event.type === "home") return <Confetti />;
  if (event.type !== "recharge") return null;
  return (
    <Cutout class="train-sparks">
      {[-62, 0, 62].map((x) => (
        <path d={BOLT} transform={`translate(${x} ${x === 0 ? -100 : -60}) scale(1.3)`} />
      ))}
    </Cutout>
  );
}

function Confetti(): VNode {
  return (
    <Cutout class="train-confetti">
      <path d="m-60-60-12-8M20-100l4-14M70-30l14 2" stroke="#f4572e" />
      <path d="m-26-96-6-12M56-74l10-10M-74-20l-14 2" stroke="#ffc531" />
      <path d="M-50-92h.1M44-104h.1M82-58h.1M-86-48h.1" stroke="#a97bf0" />
    </Cutout>
  );
}

/** 1 where the track runs to the right, and -1 to the left. The train turns round in a bend. */
function facingAt(layout: Layout, position: number): number {
  if (Number.isInteger(position)) return wayOf(layout, position);
  const [here, ahead] = [pointAt(layout, position), pointAt(layout, position + GLANCE)];
  const cosine = (ahead.x - here.x) / Math.hypot(ahead.x - here.x, ahead.y - here.y);
  return (cosine < 0 ? -1 : 1) * Math.max(0.4, Math.abs(cosine));
}

function moodOf(state: TrainState, frame: Frame | undefined): Mood {
  if (state.status !== "playing") return state.status === "won" ? "happy" : "flat";
  if (frame && frame.event.type !== "move") return "happy";
  return state.unitsLeft < LOW_BATTERY * fullUnits(state.settings) ? "tired" : "calm";
}
