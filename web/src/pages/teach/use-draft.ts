// The draft that is open: kept after each change, with the way back.

import { useEffect, useMemo, useReducer } from "preact/hooks";
import { BLANK } from "../../../../exercises/drafts/draft";
import type { Exercise } from "../../../../exercises/format/exercise";
import { DRAFTS } from "../../exercises/own";
import { replaceAddress } from "../../shell/router";
import type { Shelved } from "../../storage/shelf";
import { notify } from "../../ui/notices";
import { keepPrograms, programsOf, type Samples } from "./kept-programs";
import { WORDS } from "./words";

const MAX_UNDO = 200;

/** An exercise that is being written, and the programs that it is tried on. */
export class Draft {
  samples: Samples = { wrong: [] };
  private earlier: Exercise[] = [];
  /** The field that made the last change. */
  private field: Element | undefined;

  /** It has no place on the shelf until something is done to it. */
  constructor(
    public exercise: Exercise,
    private shelved: Shelved<Exercise> | undefined,
    private readonly onChange: () => void,
  ) {}

  get id(): string | undefined {
    return this.shelved?.id;
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  /** All that is typed into one field at a go is undone together. */
  change(changed: Partial<Exercise>): void {
    const field = document.activeElement?.closest("textarea, input:not([type])") ?? undefined;
    if (!field || field !== this.field)
      this.earlier = [...this.earlier, this.exercise].slice(-MAX_UNDO);
    this.field = field;
    this.write({ ...this.exercise, ...changed });
  }

  undo(): void {
    const last = this.earlier.pop();
    this.field = undefined;
    if (last) this.write(last);
  }

  setSamples(samples: Samples): void {
    this.samples = samples;
    if (this.id) void keepPrograms(this.id, samples);
    else this.write(this.exercise);
    this.onChange();
  }

  /** Takes up the programs of the last visit, unless some have been dropped meanwhile. */
  async loadSamples(): Promise<void> {
    const before = this.samples;
    const kept = this.id && (await programsOf(this.id));
    if (!kept || this.samples !== before) return;
    this.samples = kept;
    this.onChange();
  }

  private write(exercise: Exercise): void {
    const { id } = this;
    this.exercise = exercise;
    this.shelved = DRAFTS.keep(exercise, this.shelved);
    if (this.shelved.id !== id) {
      replaceAddress(`#/teach/${this.shelved.id}`);
      void keepPrograms(this.shelved.id, this.samples);
      if (id !== undefined) notify((lang) => WORDS[lang].forked);
    }
    this.onChange();
  }
}

/** The draft of a page: this one from the shelf, or else a new one. */
export function useDraft(shelved: Shelved<Exercise> | undefined): Draft {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const draft = useMemo(
    () => new Draft(shelved?.thing ?? BLANK, shelved, () => redraw(undefined)),
    [],
  );
  useEffect(() => void draft.loadSamples(), []);
  return draft;
}
