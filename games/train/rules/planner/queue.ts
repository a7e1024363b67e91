/** A priority queue, as a binary heap: each item comes before the two at 2i + 1 and 2i + 2. */
export class Queue<Item> {
  private readonly items: Item[] = [];

  constructor(private readonly comesFirst: (a: Item, b: Item) => boolean) {}

  add(item: Item): void {
    let index = this.items.length;
    while (index > 0) {
      const above = (index - 1) >> 1;
      const parent = this.items[above];
      if (parent === undefined || !this.comesFirst(item, parent)) break;
      this.items[index] = parent;
      index = above;
    }
    this.items[index] = item;
  }

  /** Removes the item that comes first. */
  take(): Item | undefined {
    const first = this.items[0];
    const last = this.items.pop();
    if (last === undefined || this.items.length === 0) return first;

    let index = 0;
    for (;;) {
      const below = this.firstChild(index);
      const child = this.items[below];
      if (child === undefined || !this.comesFirst(child, last)) break;
      this.items[index] = child;
      index = below;
    }
    this.items[index] = last;
    return first;
  }

  private firstChild(index: number): number {
    const left = this.items[2 * index + 1];
    const right = this.items[2 * index + 2];
    const rightFirst = left !== undefined && right !== undefined && this.comesFirst(right, left);
    return 2 * index + (rightFirst ? 2 : 1);
  }
}
