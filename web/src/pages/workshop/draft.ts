// The program being written. It is kept after each change, among the visitor's programs.

import { dequal } from "dequal/lite";
import { functionsOf } from "../../../../bots/functions";
import type { GameFunction } from "../../../../bots/functions/game-function";
import { startingWith, type SavedBlocks } from "../../coding/blocks/saved";
import { toPython, type Written } from "../../coding/blocks/to-python";
import type { Shelf, Shelved } from "../../storage/shelf";
import { Watched } from "../../storage/watched";
import type { Place } from "./places";
import type { PupilProgram } from "./program-format";

/** How a program is written. */
export type Mode = "blocks" | "python";

/** How this program is written. */
export function modeOf({ blocks }: PupilProgram): Mode {
  return blocks ? "blocks" : "python";
}

/** Puts a program on the shelf, unless the very same is there. */
export function shelve(shelf: Shelf<PupilProgram>, program: PupilProgram): Shelved<PupilProgram> {
  return twinOf(shelf, program) ?? shelf.keep(program);
}

function twinOf(
  shelf: Shelf<PupilProgram>,
  program: PupilProgram,
): Shelved<PupilProgram> | undefined {
  return shelf.list().find(({ thing }) => dequal(thing, program));
}

/** What a draft needs of the page. */
export interface Surroundings {
  readonly shelf: Shelf<PupilProgram>;
  /** The name of a new program. */
  title(): string;
  /** Told that the program has become a copy, or that its blocks could not be read. */
  warn(about: "copied" | "damaged"): void;
}

/** What is in the editor. Turning to another program leaves this one on the shelf, as it is. */
export class Draft {
  readonly functions: readonly GameFunction[];
  readonly program: Watched<PupilProgram>;
  /** Goes up each time that another program is opened. */
  openings = 0;
  /** None until the program is changed, so that merely looking at one adds nothing to the shelf. */
  private shelved: Shelved<PupilProgram> | undefined;

  /** Whether it came in a link, and would be lost by turning to another. */
  private isReceived = false;

  /** It starts on the latest program of this place and mode, or else on a new one. */
  constructor(
    readonly place: Place,
    private readonly around: Surroundings,
    mode: Mode,
  ) {
    this.functions = functionsOf(place.task.game);
    this.program = new Watched(this.fresh(mode));
    const latest = this.latest(mode);
    if (latest) this.open(latest.thing, latest);
  }

  /** Its id on the shelf, once it is there. */
  get id(): string | undefined {
    return this.shelved?.id;
  }

  /** The line of the first block that has an empty socket. */
  get hole(): number | undefined {
    return this.written(this.program.value.blocks)?.hole;
  }

  /** Turns to another program. Blocks decide their Python, whatever a file or a link claims. */
  open(program: PupilProgram, shelved = twinOf(this.around.shelf, program)): void {
    if (this.isReceived && !this.shelved) shelve(this.around.shelf, this.program.value);
    this.isReceived = false;
    const { blocks, ...inPython } = program;
    const written = this.written(blocks);
    const isDamaged = blocks !== undefined && !written;
    this.shelved = isDamaged ? undefined : shelved;
    this.openings++;
    this.program.set(written ? { ...program, source: written.source } : inPython);
    if (isDamaged) this.around.warn("damaged");
  }

  /** Opens a program that a link carries. */
  receive(program: PupilProgram): void {
    this.open(program);
    this.isReceived = true;
  }

  /** Opens a new program. */
  startAgain(mode: Mode): void {
    this.open(this.fresh(mode));
  }

  /** Turns to the latest program in the other mode. With none in Python, the blocks' is carried on. */
  switchTo(mode: Mode): void {
    if (mode === modeOf(this.program.value)) return;
    const latest = this.latest(mode);
    if (latest) this.open(latest.thing, latest);
    else if (mode === "python") this.carryOn();
    else this.startAgain(mode);
  }

  /** Opens the blocks' Python as a program of its own. The blocks stay as they are. */
  carryOn(): void {
    const { name, place, source } = this.program.value;
    this.open({ name, place, source });
  }

  rename(name: string): void {
    this.keep({ ...this.program.value, name });
  }

  setSource(source: string): void {
    this.keep({ ...this.program.value, source });
  }

  setBlocks(blocks: SavedBlocks): void {
    this.keep({ ...this.program.value, blocks, source: toPython(blocks, this.functions).source });
  }

  /** Deletes one of the visitor's programs. If it is this one, a new one takes its place. */
  remove(doomed: Shelved<PupilProgram>): void {
    this.around.shelf.remove(doomed);
    if (doomed.id === this.id) this.startAgain(modeOf(doomed.thing));
  }

  private keep(program: PupilProgram): void {
    const { id } = this;
    this.shelved = this.around.shelf.keep(program, this.shelved);
    this.program.set(program);
    if (id !== undefined && id !== this.id) this.around.warn("copied");
  }

  private latest(mode: Mode): Shelved<PupilProgram> | undefined {
    return this.around.shelf
      .list()
      .find(({ thing }) => thing.place === this.place.id && modeOf(thing) === mode);
  }

  private fresh(mode: Mode): PupilProgram {
    const blocks = startingWith(this.place.step?.starter ?? []);
    const { source } = toPython(blocks, this.functions);
    return {
      name: this.around.title(),
      place: this.place.id,
      source,
      ...(mode === "blocks" && { blocks }),
    };
  }

  private written(blocks: SavedBlocks | undefined): Written | undefined {
    try {
      return blocks && toPython(blocks, this.functions);
    } catch {
      return undefined;
    }
  }
}
