// The still parts of the picture: the meadow, the rails, and what stands beside them.

import type { ComponentChildren, VNode } from "preact";
import type { TrainState } from "../../../../games/train/rules/types";
import { pointOf } from "../pointer";
import { memo } from "../../ui/memo";
import { CELL, cellAt, cellBeside, fold, placeAt, pointAt, railPath, type Layout } from "./layout";
import { stopsOf } from "./plan";
import "./railway.css";
import { Charger, Crates, Engine, Flowers, Garage, Tree, Warehouse } from "./sprites";

/** What a picture needs to know of a track. */
export type Track = Pick<TrainState, "length" | "lots" | "chargers">;

/** How far behind the rails things stand. */
const VERGE = -22;

const NUMBERED_EVERY = 5;
const FEW_ROWS = 3;

/** The rails from one cell to another. */
export const Rails = memo(function Rails(props: {
  layout: Layout;
  from: number;
  to: number;
  faded?: boolean;
}): VNode {
  const d = railPath(props.layout, props.from, props.to);
  return (
    <g class={props.faded ? "train-rails train-faded" : "train-rails"}>
      <path class="train-ballast" d={d} />
      <path class="train-sleepers" d={d} />
      <path class="train-steel" d={d} />
      <path class="train-between" d={d} />
      <path class="train-sleepers train-inner" d={d} />
    </g>
  );
});

/** A stud for each cell, and trees in the corner that the last row leaves empty. */
export const Studs = memo(function Studs({ layout }: { layout: Layout }): VNode {
  return (
    <g class="train-cells">
      {Array.from({ length: layout.columns * layout.rows }, (_, cell) => {
        const { x, y } = pointAt(layout, cell);
        if (cell < layout.length) return <circle cx={x} cy={y} r="8" data-cell={cell} />;
        return (
          cell > layout.length &&
          cell % 3 !== 1 && (
            <g transform={placeAt(layout, cell, (cell * 7) % 30)}>
              <Tree />
            </g>
          )
        );
      })}
    </g>
  );
});

/** The numbers of the cells that matter, and flowers by some of the others. */
export function Numbers({ layout, track }: { layout: Layout; track: Track }): VNode {
  const stops = new Set(stopsOf(track));
  // A number that only helps to count gives way to whatever stands on the row below.
  const helpsToCount = (cell: number): boolean =>
    cell % NUMBERED_EVERY === 0 && !stops.has(cellBeside(layout, cell, 0, 1));
  return (
    <g class="train-cells">
      {Array.from({ length: track.length }, (_, cell) => {
        const { x, y } = pointAt(layout, cell);
        const isStop = stops.has(cell);
        return (
          (isStop || helpsToCount(cell)) && (
            <text x={x} y={y + 60} class={isStop ? "train-stop" : undefined}>
              {cell}
            </text>
          )
        );
      })}
      {Array.from(
        { length: track.length },
        (_, cell) =>
          !stops.has(cell) &&
          (cell * 5) % 13 === 4 && (
            <g transform={placeAt(layout, cell)}>
              <Flowers />
            </g>
          ),
      )}
    </g>
  );
}

/** Trees above and below a track of few rows, which would leave the meadow bare. */
export const Woods = memo(function Woods({ layout }: { layout: Layout }): VNode | null {
  if (layout.rows > FEW_ROWS) return null;
  return (
    <>
      {Array.from({ length: layout.columns + 1 }, (_, i) => {
        const depth = (i * 37) % 90;
        const y = i % 2 === 0 ? -depth : layout.height + CELL + depth;
        return (
          <g transform={`translate(${(i + 0.5) * CELL} ${y})`}>
            {i % 5 === 2 ? <Flowers /> : <Tree />}
          </g>
        );
      })}
    </>
  );
});

interface BuildingsProps {
  readonly layout: Layout;
  readonly track: Track;
  readonly delivered?: number;
}

/** The garage, the warehouse and the charging points. */
export function Buildings({ layout, track, delivered }: BuildingsProps): VNode {
  return (
    <>
      <g transform={placeAt(layout, 0, VERGE)}>
        <Garage />
      </g>
      <g transform={placeAt(layout, track.length - 1, VERGE)}>
        <Warehouse delivered={delivered} />
      </g>
      {track.chargers.map((cell) => (
        <g key={cell} transform={placeAt(layout, cell, VERGE)}>
          <Charger />
        </g>
      ))}
    </>
  );
}

/** The lots. The one on the `raised` cell is held up, where the train cannot hide it. */
export function Lots(props: { layout: Layout; track: Track; raised?: number }): VNode {
  const { layout, track, raised } = props;
  return (
    <>
      {track.lots.map(({ position, crates }) => (
        <Lot
          key={position}
          {...{ layout, position, crates }}
          isRaised={position === raised}
          isShared={position === 0 || track.chargers.includes(position)}
        />
      ))}
    </>
  );
}

interface LotProps {
  readonly layout: Layout;
  readonly position: number;
  readonly crates: number;
  readonly isRaised: boolean;
  /** Crates that were set down by a building leave some of it in sight. */
  readonly isShared: boolean;
}

const Lot = memo(function Lot({ layout, position, crates, isRaised, isShared }: LotProps): VNode {
  const { x, y } = pointAt(layout, position);
  return (
    <g class={`train-lot ${isRaised ? "train-raised" : ""} ${isShared ? "train-shared" : ""}`}>
      <Crates count={crates} isStacked={!isRaised} x={x} y={y + VERGE} />
    </g>
  );
});

/** What a still track shows. */
export interface BoardProps {
  readonly track: Track;
  /** The cells in a row. */
  readonly columns: number;
  readonly onCell?: (cell: number) => void;
  /** Drawn on top: `placeAt(fold(length, columns), cell)` is the transform for a cell. */
  readonly children?: ComponentChildren;
}

/** A still picture of a whole track, with the train in its garage. Screen readers skip it. */
export function TrainBoard({ track, columns, onCell, children }: BoardProps): VNode {
  const layout = fold(track.length, columns);
  return (
    <svg
      class="train-board"
      viewBox={`0 0 ${layout.width} ${layout.height}`}
      aria-hidden="true"
      onClick={(event) => onCell?.(cellAt(layout, pointOf(event)))}
    >
      <Rails layout={layout} from={0} to={track.length - 1} />
      <Buildings layout={layout} track={track} />
      <Lots layout={layout} track={track} />
      <Studs layout={layout} />
      <Numbers layout={layout} track={track} />
      <g transform={`${placeAt(layout, 0, 10)} scale(.7)`}>
        <Engine />
      </g>
      {children}
    </svg>
  );
}
