/** Items are whole numbers below this, which leaves room to pack a rank above each. */
const ITEMS = 2 ** 24;

/** Ranks that differ by less than one part in this may count as equal. */
const PRECISION = 256;

/** A priority queue on a binary heap. The lowest rank comes out first, then the lowest item. */
export class Queue {
  private readonly entries: number[] = [];

  /** Adds an item. */
  push(item: number, rank: number): void {
    const { entries } = this;
    const entry = ((rank * PRECISION) | 0) * ITEMS + item;
    let hole = entries.length;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      const above = entries[parent] ?? 0;
      if (above <= entry) break;
      entries[hole] = above;
      hole = parent;
    }
    entries[hole] = entry;
  }

  /** Takes out the first item, if there is any. */
  pop(): number | undefined {
    const { entries } = this;
    if (entries.length === 0) return undefined;
    const first = entries[0] ?? 0;
    const last = entries.pop() ?? 0;
    let hole = 0;
    for (let child = 1; child < entries.length; child = 2 * hole + 1) {
      if (child + 1 < entries.length && (entries[child + 1] ?? 0) < (entries[child] ?? 0)) child++;
      const below = entries[child] ?? 0;
      if (last <= below) break;
      entries[hole] = below;
      hole = child;
    }
    if (entries.length > 0) entries[hole] = last;
    return first & (ITEMS - 1);
  }
}
