// The level being drawn: kept among the visitor's levels after each change, with the way back.

import { dequal } from "dequal/lite";
import { useLayoutEffect, useMemo, useReducer } from "preact/hooks";
import type { Level, Levels } from "../../../../games/core/levels/level";
import { withOwnCaptions } from "../../../../games/core/levels/shipped";
import { makeLevel } from "../../../../games/core/levels/text";
import { DRAFT_KEY } from "../../play/trial";
import { makeAddress } from "../../shell/address";
import { replaceAddress } from "../../shell/router";
import { levelShelf } from "../../storage/level-shelf";
import type { Shelf, Shelved } from "../../storage/shelf";

const MAX_UNDO = 200;

/** What an address asks the editor to open: a level that it carries, or one of the visitor's. */
export interface Asked {
  readonly level?: Level;
  readonly id?: string;
}

/** What is on the drawing board. Opening a level leaves the one before on the shelf, as it was. */
export class Draft {
  /** The visitor's levels of this game. */
  readonly shelf: Shelf<Level>;
  level: Level;
  /** None until the level is changed, so that merely looking at one adds nothing to the shelf. */
  private shelved: Shelved<Level> | undefined;
  private earlier: Level[] = [];
  private gesture: unknown;

  /** `onChange` is told whether the level became a second copy, beside one that another tab changed. */
  constructor(
    private readonly levels: Levels,
    { level, id }: Asked,
    private readonly onChange: (isCopy: boolean) => void,
  ) {
    this.shelf = levelShelf(levels);
    this.shelved = level ? this.twinOf(level) : (this.shelf.find(id ?? "") ?? this.shelf.list()[0]);
    this.level = this.shelved?.thing ?? level ?? startFrom(levels.shipped[0]);
  }

  /** Its id on the shelf, once it is there. */
  get id(): string | undefined {
    return this.shelved?.id;
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  /** Changes that follow each other under one `gesture`, such as a stroke, are undone together. */
  change(edit: (level: Level) => Level, gesture?: unknown): void {
    const changed = edit(this.level);
    if (dequal(changed, this.level)) return;
    const goesOn = gesture !== undefined && gesture === this.gesture;
    if (!goesOn) this.earlier = [...this.earlier, this.level].slice(-MAX_UNDO);
    this.gesture = gesture;
    this.write(withOwnCaptions(this.levels, changed));
  }

  undo(): void {
    const last = this.earlier.pop();
    this.gesture = undefined;
    if (last) this.write(last);
  }

  /** Puts it on the shelf if it is not there yet, and gives its id. */
  keep(): string {
    const isThere = this.shelved && dequal(this.shelf.find(this.shelved.id)?.thing, this.level);
    return (isThere && this.id) || this.write(this.level);
  }

  /** Turns to another level. */
  open(level: Level, shelved = this.twinOf(level)): void {
    this.level = level;
    this.shelved = shelved;
    this.earlier = [];
    this.gesture = undefined;
    this.onChange(false);
  }

  /** Deletes one of the visitor's levels. If it is this one, the latest of the others opens. */
  remove(doomed: Shelved<Level>): void {
    this.shelf.remove(doomed);
    if (doomed.id !== this.id) return this.onChange(false);
    const [latest] = this.shelf.list();
    this.open(latest?.thing ?? startFrom(this.levels.shipped[0]), latest);
  }

  private write(level: Level): string {
    const { id } = this;
    this.level = level;
    this.shelved = this.shelf.keep(level, this.shelved);
    this.onChange(id !== undefined && id !== this.shelved.id);
    return this.shelved.id;
  }

  private twinOf(level: Level): Shelved<Level> | undefined {
    const text = makeLevel(this.levels, level);
    return this.shelf.list().find(({ thing }) => makeLevel(this.levels, thing) === text);
  }
}

/** One of our levels as the start of a new one, which gets neither our title nor our advice. */
export function startFrom({ rows, numbers }: Level): Level {
  return { title: {}, idea: {}, numbers, rows };
}

/** The draft of a page. The address follows it, so that a reload finds this tab's own level. */
export function useDraft(levels: Levels, asked: Asked, onCopy: () => void): Draft {
  const [changes, redraw] = useReducer((count: number) => count + 1, 0);
  const draft = useMemo(
    () =>
      new Draft(levels, asked, (isCopy) => {
        if (isCopy) onCopy();
        redraw(undefined);
      }),
    [levels],
  );
  useLayoutEffect(() => {
    // An address that carries a level stays until something is done.
    if (changes === 0 && draft.id === undefined) return;
    replaceAddress(makeAddress(`editor/${levels.game}`, { [DRAFT_KEY]: draft.id }));
  }, [draft.id, changes === 0]);
  return draft;
}
