import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { TrainState } from "../../../../games/train/rules/types";
import { pointOf } from "../pointer";
import { Box, Theatre } from "../theatre";
import type { Frame } from "./animation";
import { Buildings, Lots, Numbers, Rails, Studs, Woods } from "./board";
import { cellAt, placeAt, pointAt, railPath, type Layout } from "./layout";
import { Effect, Locomotive } from "./locomotive";
import "./motion.css";
import { outcome, reachOf, stopsOf } from "./plan";

interface SceneProps {
  readonly layout: Layout;
  /** The state that is drawn: during an animation, its frame's. */
  readonly state: TrainState;
  readonly frame: Frame | undefined;
  readonly frameKey: string;
  /** The cell that the player has chosen, if any. */
  readonly target: number | undefined;
  /** False for a typed line, which may stop several times on its way. */
  readonly showsRoute: boolean;
  readonly isHinted: boolean;
  readonly label: string;
  readonly onCell: (cell: number, event: MouseEvent) => void;
}

/** The whole railway, with the train and the journey that is planned. */
export function Scene(props: SceneProps): VNode {
  const { layout, state, frame, target } = props;
  const { position, lots, delivered } = state;
  const isRunning = frame?.event.type === "move";
  const [first, last] = reachOf(state);
  // Only a lot that comes or goes changes the numbers.
  const numbers = useMemo(
    () => <Numbers layout={layout} track={state} />,
    [layout, stopsOf(state).join()],
  );
  const buildings = useMemo(
    () => <Buildings layout={layout} track={state} delivered={delivered} />,
    [layout, delivered],
  );
  const raised = isRunning ? undefined : position;
  const crates = useMemo(
    () => <Lots layout={layout} track={state} raised={raised} />,
    [layout, lots, raised],
  );
  const here = pointAt(layout, position);
  const viewBox = `0 0 ${layout.width} ${layout.height}`;
  // The pictures lie on one another, so that a change to one does not paint the others again.
  return (
    <div data-act={frame?.event.type}>
      <svg class="train-layer" viewBox={viewBox} aria-hidden="true">
        <Woods layout={layout} />
        <Rails layout={layout} from={0} to={state.length - 1} faded={!isRunning} />
        {!isRunning && <Rails layout={layout} from={first} to={last} />}
        {target !== undefined && (
          <g transform={placeAt(layout, target)}>
            <rect class="train-frame" x="-50" y="-108" width="100" height="150" rx="22" />
          </g>
        )}
        {target !== undefined && props.showsRoute && <Route {...props} target={target} />}
      </svg>
      <svg class="train-layer" viewBox={viewBox} aria-hidden="true">
        {buildings}
        {crates}
        <Studs layout={layout} />
        {numbers}
      </svg>
      <Theatre width={layout.width} height={layout.height}>
        <Locomotive layout={layout} state={state} frame={frame} target={target ?? position} />
        {frame && (
          <Box key={props.frameKey} at={here} style={{ "--ms": `${frame.ms}ms` }}>
            <Effect event={frame.event} side={here.x < layout.width / 2 ? 1 : -1} />
          </Box>
        )}
      </Theatre>
      <svg
        class="train-layer train-scene"
        role="img"
        aria-label={props.label}
        viewBox={viewBox}
        onClick={(event) => props.onCell(cellAt(layout, pointOf(event)), event)}
      >
        {!isRunning && <Tag layout={layout} cell={position} look="train-here" />}
        {target !== undefined && (
          <Tag
            layout={layout}
            cell={target}
            look={props.isHinted ? "train-hinted" : "train-there"}
          />
        )}
      </svg>
    </div>
  );
}

/** The journey: a line as far as the train would get, and a cross if it would stop short. */
function Route({ layout, state, target }: SceneProps & { target: number }): VNode {
  const { position: end, status } = outcome(state, { type: "go", cell: target });
  return (
    <>
      <path class="train-route" d={railPath(layout, state.position, end)} />
      {end !== target && (
        <path class="train-route train-beyond" d={railPath(layout, end, target)} />
      )}
      {(end !== target || status === "lost") && (
        <path class="train-halt" d="m-26-26 52 52m0-52-52 52" transform={placeAt(layout, end)} />
      )}
    </>
  );
}

/** A cell's number, on a plate. */
function Tag({ layout, cell, look }: { layout: Layout; cell: number; look: string }): VNode {
  return (
    <g class={`train-tag ${look}`} transform={placeAt(layout, cell)}>
      <rect x="-42" y="19" width="84" height="50" rx="20" />
      <text y="59">{cell}</text>
    </g>
  );
}
