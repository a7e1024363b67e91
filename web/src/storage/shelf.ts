// A list of a visitor's own things, such as levels or programs, that tabs can share with no loss.

import { uniqueId, type Store } from "../../../games/core/storage/store";

/** How a thing is written and read. Its name, if it has one, is part of it. */
export interface Format<Thing> {
  make(thing: Thing): string;
  /** Undefined for a text that is damaged, newer or of another kind. The shelf leaves that alone. */
  parse(text: string): Thing | undefined;
}

/** A thing on a shelf, as it was when this tab last read or wrote it. */
export interface Shelved<Thing> {
  readonly id: string;
  readonly thing: Thing;
  readonly modified: Date;
  readonly revision: string;
}

/**
 * The things in one folder of a store. Each has an entry of its own, so there is no index for two
 * tabs to fight over, and a tab replaces or removes only a version that it has seen.
 */
export class Shelf<Thing> {
  constructor(
    private readonly store: Store,
    private readonly folder: string,
    private readonly format: Format<Thing>,
  ) {}

  /** Everything on it, the latest first. */
  list(): Shelved<Thing>[] {
    return this.store
      .list(this.folder)
      .flatMap((name) => this.find(name.slice(this.folder.length + 1, -".json".length)) ?? [])
      .sort((a, b) => +b.modified - +a.modified);
  }

  /** The thing of this id, if it is there and can be read. */
  find(id: string): Shelved<Thing> | undefined {
    const stamp = this.store.stamp(this.nameOf(id));
    const text = this.store.read(this.nameOf(id));
    const thing = text.ok ? this.format.parse(text.value) : undefined;
    return stamp && thing !== undefined ? { id, thing, ...stamp } : undefined;
  }

  /**
   * Keeps a new thing, or a new version in place of `earlier`. If another tab has changed or removed
   * that one since, this one gets a new id.
   */
  keep(thing: Thing, earlier?: Shelved<Thing>): Shelved<Thing> {
    const id = earlier && this.isCurrent(earlier) ? earlier.id : uniqueId();
    this.store.write(this.nameOf(id), this.format.make(thing));
    const { modified = new Date(), revision = "" } = this.store.stamp(this.nameOf(id)) ?? {};
    return { id, thing, modified, revision };
  }

  /** Removes a thing for good, unless another tab has changed it since it was read. */
  remove(shelved: Shelved<Thing>): void {
    if (this.isCurrent(shelved)) this.store.remove(this.nameOf(shelved.id));
  }

  /** Removes everything on it, even what cannot be read. */
  clear(): void {
    for (const name of this.store.list(this.folder)) this.store.remove(name);
  }

  private isCurrent({ id, revision }: Shelved<Thing>): boolean {
    return this.store.stamp(this.nameOf(id))?.revision === revision;
  }

  private nameOf(id: string): string {
    return `${this.folder}/${id}.json`;
  }
}
