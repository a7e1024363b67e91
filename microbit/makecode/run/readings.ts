import { BaseBoard } from "../../board/base";
import { Bitmap } from "../../board/bitmap";
import type { Shown } from "../../board/display";
import type { Tone } from "../../board/device";
import { nameShown } from "../../board/display";
import type { Frame, History } from "./history";
import type { Machine } from "./machine";

const DARK = Bitmap.blank().toString();

/** All that can be read from a board, as opposed to done to it. */
export abstract class BoardReadings extends BaseBoard {
  protected history!: History;
  /** None while the board restarts. */
  protected machine: Machine | undefined;
  private pattern = 0;

  /** Every text and picture that the program asked to show. */
  get shown(): Shown[] {
    return this.history.shown;
  }

  /** Every tone played. */
  get tones(): Tone[] {
    return this.history.tones;
  }

  /** The frequency of a tone that rings until it is stopped, or 0. */
  get ringing(): number {
    return this.history.ringing;
  }

  /** Every state of the LEDs, however it was drawn. */
  get frames(): Frame[] {
    return this.history.frames;
  }

  /** The times at which the program called `control.reset()`. */
  get restarts(): number[] {
    return this.history.restarts;
  }

  /** What the program has written to the serial port or the console. */
  get serial(): string {
    return this.history.serial;
  }

  /** The milliseconds that the program has spent working, not waiting. Any computer counts the same. */
  get work(): number {
    return this.history.work;
  }

  /** The brightness of each LED, 0 to 255, as `leds[y][x]`. */
  get leds(): number[][] {
    const leds = Bitmap.blank();
    leds.fill((x, y) => this.machine?.display.brightnessAt(x, y) ?? 0);
    return leds.rows;
  }

  /** The LEDs as five lines of `#` and `.`. */
  get screen(): string {
    return this.frames.at(-1)?.screen ?? DARK;
  }

  /** The text that is scrolling, if any. */
  get scrolling(): string | undefined {
    return this.machine?.display.scrolling;
  }

  /**
   * What a person would say is showing: the text that is scrolling, an icon ("Heart"), a character
   * ("D"), "" when dark, and otherwise the five lines of `screen`.
   */
  get showing(): string {
    return this.scrolling ?? nameShown(this.screen, this.shown.at(-1));
  }

  /** Records the LEDs if they have changed, and tells the listeners what is new. */
  protected observe(time: number): void {
    if (this.machine?.hasRun !== false) this.recordFrame(time);
    this.history.notifyListeners();
  }

  private recordFrame(time: number): void {
    const { machine, scrolling: text } = this;
    if (machine) machine.hasRun = false;
    const pattern = machine?.display.pattern ?? 0;
    const last = this.frames.at(-1);
    if (last && pattern === this.pattern && text === last.text) return;
    this.pattern = pattern;
    const screen = machine?.display.screen ?? DARK;
    this.history.addFrame(text === undefined ? { time, screen } : { time, screen, text });
  }
}
