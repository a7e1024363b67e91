import type { VNode } from "preact";
import { CHARGER, GARAGE, layoutOf, LOTS, WAREHOUSE } from "../../../../games/train/levels";
import type { LevelArt } from "../view";
import { TrainBoard } from "./board";
import { bestFold } from "./layout";
import { Charger, Crates, Garage, Warehouse } from "./sprites";

/** The shape of the picture of a whole level. */
const SHAPE = { width: 16, height: 9 };

const BUILDINGS = new Map<string, () => VNode>([
  [GARAGE, Garage],
  [WAREHOUSE, () => <Warehouse />],
  [CHARGER, Charger],
]);

/** A level of the train, drawn. */
export const levelArt: LevelArt = {
  Picture({ puzzle }) {
    const track = layoutOf(puzzle);
    return <TrainBoard track={track} columns={bestFold(track.length, SHAPE).columns} />;
  },
  Cell,
};

function Cell({ symbol }: { symbol: string }): VNode {
  const Building = BUILDINGS.get(symbol);
  return (
    <svg class="train-board" viewBox="-65 -100 130 130" aria-hidden="true">
      <g class="train-rails" transform="translate(0 12) scale(1 .7)">
        {[
          "train-ballast",
          "train-sleepers",
          "train-steel",
          "train-between",
          "train-sleepers train-inner",
        ].map((layer) => (
          <path class={layer} d="M-68 0H68" />
        ))}
      </g>
      {Building && <Building />}
      {LOTS.includes(symbol) && (
        <g transform="scale(1.3)">
          <Crates count={Number(symbol)} isStacked={false} />
        </g>
      )}
    </svg>
  );
}
