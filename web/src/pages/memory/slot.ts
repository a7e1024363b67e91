// Which kept position an address leads to, and where a tab keeps its own.

import { dequal } from "dequal/lite";
import { uniqueId, type Store } from "../../../../games/core/storage/store";
import type { Bookmark } from "../../shell/router";
import { dealAt, makePosition, parsePosition, type Deal, type Position } from "./position";

const FOLDER = "memory";

/** How many positions between two games are kept. Only a reload, or Back, leads to one. */
export const MOST_BETWEEN_GAMES = 20;

/** A position in the store. */
interface Kept {
  readonly name: string;
  readonly position: Position;
}

/** One tab's place in the store. It never writes over what another tab has played. */
export class Slot {
  /** What to bookmark, to come back to it. */
  name: string;
  /** The position to go on from, if any. */
  readonly found: Position | undefined;
  /** Whether the bookmark leads to something that cannot be read. That is left as it is. */
  readonly isUnreadable: boolean;
  private last: Position | undefined;
  private revision: string | undefined;

  /** A link, which has no bookmark, leads to the latest game under way: of its seed and its deal, if it has them. */
  constructor(
    private readonly store: Store,
    { savedId, isFresh }: Bookmark,
    seed: string | undefined,
    deal?: Deal,
  ) {
    const isAsked = (position: Position): boolean =>
      position.seed === (seed ?? position.seed) && (!deal || dequal(deal, dealAt(position)));
    const isWanted = ({ name, position }: Kept): boolean =>
      savedId === undefined
        ? !isFresh && position.game !== null && isAsked(position)
        : name === savedId;
    const kept = listKept(store).find(isWanted);
    this.name = kept?.name ?? newName();
    this.found = this.last = kept?.position;
    this.revision = store.stamp(this.name)?.revision;
    this.isUnreadable = !kept && savedId !== undefined && store.stamp(savedId) !== undefined;
  }

  /** Keeps a position. If another tab has played on from the last one, it takes a new name. */
  keep(position: Position): void {
    const { store } = this;
    if (dequal(position, this.last)) return;
    if (!this.isOurs) this.name = newName();
    if (store.stamp(this.name) === undefined) makeRoom(store);
    store.write(this.name, makePosition(position));
    this.last = position;
    this.revision = store.stamp(this.name)?.revision;
  }

  /** Gives the game up, unless another tab has played on from it. */
  forget(): void {
    if (this.isOurs) this.store.remove(this.name);
  }

  private get isOurs(): boolean {
    return this.store.stamp(this.name)?.revision === this.revision;
  }
}

/** The bookmark of the latest game under way, if there is one. */
export function latestUnfinished(store: Store): Bookmark | undefined {
  const kept = listKept(store).find(({ position }) => position.game !== null);
  return kept && { savedId: kept.name };
}

function newName(): string {
  return `${FOLDER}/${uniqueId()}.json`;
}

function makeRoom(store: Store): void {
  const betweenGames = listKept(store).filter(({ position }) => position.game === null);
  for (const { name } of betweenGames.slice(MOST_BETWEEN_GAMES - 1)) store.remove(name);
}

/** Those that can be read, the latest first. */
function listKept(store: Store): Kept[] {
  const timeOf = (name: string): number => store.stamp(name)?.modified.getTime() ?? 0;
  return store
    .list(FOLDER)
    .sort((a, b) => timeOf(b) - timeOf(a))
    .flatMap((name) => {
      const text = store.read(name);
      const position = text.ok ? parsePosition(text.value) : undefined;
      return position ? [{ name, position }] : [];
    });
}
