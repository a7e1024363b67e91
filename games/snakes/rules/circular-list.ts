/** One link of a list. `next` is the index of a node, not a reference, so that it survives JSON. */
export interface ListNode<Item> {
  readonly item: Item;
  readonly next: number;
}

/** A linked list whose last node leads back to its first, with a cursor on one of them. */
export interface CircularList<Item> {
  readonly nodes: readonly ListNode<Item>[];
  readonly cursor: number;
}

/** Links the items in a circle, with the cursor on the first. */
export function circleOf<Item>(items: readonly Item[]): CircularList<Item> {
  return { nodes: items.map((item, i) => ({ item, next: (i + 1) % items.length })), cursor: 0 };
}

/** The item under the cursor. */
export function current<Item>(list: CircularList<Item>): Item {
  return currentNode(list).item;
}

/** The list with its cursor moved along one link. */
export function rotate<Item>(list: CircularList<Item>): CircularList<Item> {
  return { nodes: list.nodes, cursor: currentNode(list).next };
}

/** The list with another item under the cursor. */
export function withCurrent<Item>(list: CircularList<Item>, item: Item): CircularList<Item> {
  const { nodes, cursor } = list;
  return { nodes: nodes.with(cursor, { item, next: currentNode(list).next }), cursor };
}

/** The items, in the order in which they were linked. */
export function itemsOf<Item>(list: CircularList<Item>): Item[] {
  return list.nodes.map((node) => node.item);
}

function currentNode<Item>({ nodes, cursor }: CircularList<Item>): ListNode<Item> {
  const node = nodes[cursor];
  if (!node) throw new RangeError(`A list of ${nodes.length} has no node ${cursor}`);
  return node;
}
