// The board with its pawns. Each pawn is a layer of its own, so that a hop repaints nothing else.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { BoardPlan, Jump } from "../../../../games/snakes/rules/board";
import { animalsOf, type Animal, type Seats } from "../../../../games/snakes/rules/seats";
import { memo } from "../../ui/memo";
import { useMotion, type Motion } from "../frames";
import type { Frame } from "./animation";
import { BoardPicture, JumpPicture, wayAlong } from "./board";
import { spotOf, gridOf, pawnSpots, type Camera, type Point } from "./layout";
import { badgeOf, Pawn } from "./pieces";

interface SceneProps {
  readonly plan: BoardPlan;
  readonly seats: Seats;
  readonly camera: Camera;
  /** Each player's tile. */
  readonly tiles: readonly number[];
  /** The player who is moving, or is about to. */
  readonly active: number;
  readonly frame?: Frame;
  /** The snake or ladder to light up. */
  readonly taken?: Jump;
}

const HOP_HEIGHT = 0.45;

/** The board as the camera sees it. */
export function Scene({ plan, seats, camera, tiles, active, frame, taken }: SceneProps): VNode {
  const grid = gridOf(plan.lastTile);
  const { columns, rows } = grid;
  const animals = animalsOf(seats);
  const picture = useMemo(() => <BoardPicture plan={plan} />, [plan]);
  const style = {
    fontSize: `${camera.tile}px`,
    width: `${columns}em`,
    height: `${rows}em`,
    translate: `${camera.x}px ${camera.y}px`,
  };
  return (
    <div class="snakes-world" style={style} key={camera.tile}>
      {picture}
      {taken && (
        <svg class="snakes-picture snakes-taken" viewBox={`0 0 ${columns} ${rows}`}>
          <JumpPicture plan={plan} jump={taken} isTaken />
        </svg>
      )}
      {pawnSpots(grid, tiles).map((spot, player) => (
        <MovingPawn
          plan={plan}
          animal={animals[player] ?? "fox"}
          badge={badgeOf(seats, player)}
          isHome={tiles[player] === plan.lastTile && frame?.act !== "hop"}
          place={translation(spot)}
          isSharing={tiles.filter((tile) => tile === tiles[player]).length > 1}
          isActive={player === active}
          frame={frame?.player === player ? frame : undefined}
        />
      ))}
    </div>
  );
}

interface PawnProps extends Pick<SceneProps, "plan" | "frame"> {
  readonly animal: Animal;
  readonly badge: string;
  readonly isHome: boolean;
  readonly place: string;
  readonly isSharing: boolean;
  readonly isActive: boolean;
}

const MovingPawn = memo(function MovingPawn(props: PawnProps): VNode {
  const { plan, animal, badge, isHome, place, isSharing, isActive, frame } = props;
  const element = useMotion<HTMLDivElement>(
    frame,
    frame && frame.from !== frame.to && motionOf(plan, frame),
  );
  return (
    <div
      ref={element}
      class={`snakes-pawn ${frame?.act ?? ""} ${isActive ? "active" : ""} ${isSharing && !frame ? "shared" : ""}`}
      style={{ translate: place }}
    >
      <svg viewBox="0 0 100 100">
        <Pawn
          {...{ animal, badge }}
          mood={frame?.act === "snake" ? "dizzy" : isHome ? "crowned" : undefined}
        />
      </svg>
    </div>
  );
});

function motionOf(plan: BoardPlan, frame: Frame): Motion {
  const easing = frame.act === "snake" ? "cubic-bezier(.7, 0, .6, 1)" : "ease-in-out";
  return {
    keyframes: wayOfFrame(plan, frame).map((point) => ({ translate: translation(point) })),
    timing: { duration: frame.ms, easing, fill: "forwards" },
  };
}

function wayOfFrame(plan: BoardPlan, frame: Frame): Point[] {
  if (frame.act !== "hop") return wayAlong(plan, frame);
  const grid = gridOf(plan.lastTile);
  const [from, to] = [spotOf(grid, frame.from), spotOf(grid, frame.to)];
  return [0, 0.25, 0.5, 0.75, 1].map((part) => ({
    x: from.x + (to.x - from.x) * part,
    y: from.y + (to.y - from.y) * part - 4 * HOP_HEIGHT * part * (1 - part),
  }));
}

/** In the world, one em is one tile. */
function translation({ x, y }: Point): string {
  return `${x}em ${y}em`;
}
