import { widthOf } from "../terminal/text";
import { progressLine } from "../views/study/simulation";
import type { Context } from "./context";

/** The exit status of long work that Ctrl-C ended, as a shell would report it. */
export const INTERRUPTED = 130;

const REDRAW_EVERY_MS = 100;

/** A progress bar on standard error, with messages above it. Only a terminal is shown the bar. */
export class Progress {
  private label = "";
  private done = 0;
  private drawnAt = 0;
  private drawnWidth = 0;

  constructor(
    private readonly context: Context,
    private readonly total: number,
    private readonly wanted: boolean,
  ) {}

  /** Starts again from nothing, under a new label. */
  start(label: string): void {
    this.label = label;
    this.done = 0;
    this.draw();
  }

  /** Counts this many more as done. */
  advance(count: number): void {
    this.done += count;
    if (Date.now() - this.drawnAt >= REDRAW_EVERY_MS) this.draw();
  }

  /** Prints a line that stays. */
  say(line: string): void {
    this.erase();
    this.context.err.print([line]);
    this.draw();
  }

  /** Leaves the cursor on an empty line. Two more columns cover the "^C" that a terminal echoes. */
  erase(): void {
    if (this.drawnWidth === 0) return;
    const width = Math.min(this.drawnWidth + 2, this.context.err.columns - 1);
    process.stderr.write(`\r${" ".repeat(width)}\r`);
    this.drawnWidth = 0;
  }

  private draw(): void {
    const { err, stopper } = this.context;
    if (!this.wanted || !err.isTerminal || stopper.signal.aborted) return;
    const line = progressLine(this.label, this.done, this.total, err.columns);
    this.erase();
    err.prompt(line);
    this.drawnWidth = widthOf(line);
    this.drawnAt = Date.now();
  }
}
