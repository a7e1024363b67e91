import { cellUnits, craneUnits } from "../energy";
import type { Work } from "./jobs";
import type { Track } from "./routes";

/**
 * Units that any plan must still spend, even with a battery that never runs flat. The search is
 * exact because this is never too high, and quick because it is seldom much too low.
 */
export function lowerBound(track: Track, position: number, { load, lots }: Work): number {
  const { settings } = track;
  const warehouse = track.length - 1;
  const trainloads = (crates: number): number => Math.ceil(crates / settings.capacity);

  // Each cell is crossed forward, and back, once for each trainload that lies on its garage side.
  let crossings = 0;
  let cell = 0;
  let behind = 0;
  const crossTo = (end: number): void => {
    const pastTrain = Math.max(0, end - Math.max(cell, position));
    crossings += (end - cell - pastTrain) * trainloads(behind);
    crossings += pastTrain * Math.max(1, trainloads(behind + load));
    cell = end;
  };

  let crateCells = load * (warehouse - position);
  let craneUses = 0;
  for (const lot of lots) {
    crossTo(lot.position);
    behind += lot.crates;
    crateCells += lot.crates * (warehouse - lot.position);
    craneUses += trainloads(lot.crates);
  }
  if (behind + load > 0) crossTo(warehouse);
  craneUses += trainloads(behind + load);

  const cells = 2 * crossings + position;
  const unitsPerCrate = cellUnits(settings, 1) - cellUnits(settings, 0);
  return (
    cells * cellUnits(settings, 0) + crateCells * unitsPerCrate + craneUses * craneUnits(settings)
  );
}
