import { train } from "../../../../games/library";
import { valueOf } from "../../../support/rules";

/**
 * A train in the garage of a 50-cell track whose first cells are pictured: a digit is a lot of
 * that many crates, and + a charging point. The warehouse is cell 49.
 */
export function track(picture: string, given = {}) {
  const cells = [...picture].map((mark, position) => ({ mark, position }));
  const lots = cells
    .filter(({ mark }) => /\d/.test(mark))
    .map(({ mark, position }) => ({ position, crates: Number(mark) }));
  const chargers = cells.filter(({ mark }) => mark === "+").map(({ position }) => position);
  const counts = { lots: lots.length, chargers: chargers.length };
  const settings = valueOf(train.checkSettings({ ...counts, ...given }));
  return {
    settings,
    length: 50,
    lots,
    chargers,
    position: 0,
    load: 0,
    delivered: 0,
    unitsLeft: settings.energy * settings.capacity,
    unitsSpent: 0,
    par: null,
    status: "playing" as const,
  };
}
