// The still part of a board: its tiles, ladders, snakes and numbers. One unit is one tile.

import type { VNode } from "preact";
import type { BoardPlan, Jump } from "../../../../games/snakes/rules/board";
import { Ladder, Snake } from "./jumps";
import { centreOf, gridOf, RIM, wayOf, type Point } from "./layout";

/** The points that all the snakes of a board are drawn with. Many snakes each get fewer. */
const POINTS_IN_ALL = 6000;

const STAR = "m0-.3.09.19.21.03-.15.15.04.21L0 .18l-.19.1.04-.21-.15-.15.21-.03z";
const FLAG = "M.05.35v-.6l.33.14L.05.05";

interface BoardProps {
  readonly plan: BoardPlan;
  /** Replaces the colours of the tiles. The snakes and ladders then fade behind them. */
  readonly fillOf?: (tile: number) => string;
}

/** A board of any size, with nobody on it. */
export function BoardPicture({ plan, fillOf }: BoardProps): VNode {
  const grid = gridOf(plan.lastTile);
  const tiles = Array.from({ length: plan.lastTile + 1 }, (_, tile) => centreOf(grid, tile));
  const leadsTo = new Map(plan.jumps.map(({ from, to }) => [from, to]));
  const [start, goal] = [centreOf(grid, 0), centreOf(grid, plan.lastTile)];
  // Ladders first, then snakes from the top down, so that nothing lies over a snake's head.
  const layer = ({ from, to }: Jump): number => (to > from ? -plan.lastTile : -from);
  const jumps = plan.jumps.toSorted((a, b) => layer(a) - layer(b));
  const girth = girthOn(plan);
  return (
    <svg class="snakes-picture" viewBox={`0 0 ${grid.columns} ${grid.rows}`} aria-hidden="true">
      <rect
        class="snakes-frame"
        x={-RIM}
        y={-RIM}
        width={grid.columns + 2 * RIM}
        height={grid.rows + 2 * RIM}
        rx=".3"
      />
      <path class="snakes-path" d={`M${tiles.map(({ x, y }) => `${x} ${y}`).join(" ")}`} />
      {tiles.map(({ x, y }, tile) => (
        <rect
          class={`snakes-tile ${kindOf(tile, plan.lastTile, leadsTo.get(tile))}`}
          style={fillOf && { fill: fillOf(tile) }}
          x={x - 0.47}
          y={y - 0.47}
          width=".94"
          height=".94"
          rx=".16"
        />
      ))}
      <path class="snakes-mark" d={FLAG} transform={`translate(${start.x} ${start.y})`} />
      <path
        class="snakes-mark"
        d={STAR}
        transform={`translate(${goal.x + 0.08} ${goal.y + 0.12})`}
      />
      <g opacity={fillOf ? 0.3 : undefined}>
        {jumps.map((jump) => (
          <JumpPicture {...{ plan, jump, girth }} />
        ))}
      </g>
      {/* Browsers set text badly at a size below one unit. */}
      <g class="snakes-numbers" transform="scale(.01)">
        {tiles.map(({ x, y }, tile) => (
          <text x={100 * x - 43} y={100 * y - 21}>
            {tile}
          </text>
        ))}
      </g>
    </svg>
  );
}

/** The more of the board its snakes and ladders cover, the thinner they are drawn. */
function girthOn({ lastTile, jumps }: BoardPlan): number {
  const grid = gridOf(lastTile);
  const length = jumps.reduce((sum, { from, to }) => {
    const [start, end] = [centreOf(grid, from), centreOf(grid, to)];
    return sum + Math.hypot(end.x - start.x, end.y - start.y);
  }, 0);
  return Math.max(0.45, Math.min(1, (0.7 * lastTile) / length));
}

interface JumpProps {
  readonly plan: BoardPlan;
  readonly jump: Jump;
  readonly girth?: number;
  readonly isTaken?: boolean;
}

/** One snake or ladder of a board. */
export function JumpPicture({ plan, jump, girth, isTaken }: JumpProps): VNode {
  const way = wayAlong(plan, jump);
  if (jump.to > jump.from) return <Ladder {...{ way, girth }} />;
  const skin = plan.jumps.findIndex(({ from }) => from === jump.from);
  return <Snake {...{ way, girth, skin }} isFed={isTaken} />;
}

/** The way along one of a board's jumps, as it is drawn. */
export function wayAlong(plan: BoardPlan, jump: Jump): Point[] {
  const points = Math.max(15, Math.min(120, Math.floor(POINTS_IN_ALL / plan.jumps.length)));
  return wayOf(gridOf(plan.lastTile), jump, points);
}

function kindOf(tile: number, lastTile: number, destination: number | undefined): string {
  if (tile === 0 || tile === lastTile) return "end";
  if (destination !== undefined) return destination > tile ? "up" : "down";
  return tile % 2 === 0 ? "even" : "odd";
}
