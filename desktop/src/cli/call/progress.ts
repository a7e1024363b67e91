import { progressLine } from "../../views/study/simulation";
import type { Context } from "./context";

/** The exit status of long work that Ctrl-C ended, as a shell would report it. */
export const INTERRUPTED = 130;

const REDRAW_EVERY_MS = 100;

/** A progress bar on standard error, with messages above it. Only a terminal is shown the bar. */
export class Progress {
  private label = "";
  private done = 0;
  private drawnAt = 0;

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
    this.context.err.print([line]);
    this.draw();
  }

  /** Takes the bar away. */
  erase(): void {
    this.context.err.eraseStatus();
  }

  private draw(): void {
    const { err, stopper } = this.context;
    if (!this.wanted || !err.isTerminal || stopper.signal.aborted) return;
    err.showStatus(progressLine(this.label, this.done, this.total, err.columns));
    this.drawnAt = Date.now();
  }
}
