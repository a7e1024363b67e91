import { FONT } from "../board/font";
import type { Recording, Shown } from "../board/recording";
import { parseLeds, type Leds } from "./leds";

/** One thing on the LEDs: a text from start to end of its scrolling, or a still picture. */
export interface Sight {
  readonly at: number;
  /** Dark, for a text. */
  readonly leds: Leds;
  readonly text?: string;
}

/** Whether two sights look the same. */
export function alike(one: Sight | undefined, other: Sight | undefined): boolean {
  return one?.leds === other?.leds && one?.text === other?.text;
}

/** Whether there is anything to see. */
export function isVisible({ leds, text }: Sight): boolean {
  return leds !== 0 || Boolean(text?.trim());
}

type Source = Pick<Recording, "frames" | "shown" | "since">;

// A picture that is drawn again faster than this is simply standing.
const REDRAW_MS = 100;

/**
 * Turns what a board's LEDs do into sights. A picture that is drawn again is a new sight, which
 * tells the same picture twice from one that stands twice as long.
 */
export class SightLog {
  readonly sights: Sight[] = [{ at: 0, leds: 0 }];
  private source: Source | undefined;
  private framesRead = 0;
  private drawingsRead = 0;
  private lastDrawn = 0;

  /** What is on the LEDs now. */
  get latest(): Sight {
    return this.sights.at(-1) ?? { at: 0, leds: 0 };
  }

  /**
   * Takes in what a board has shown since the last call, up to `now` on its clock. The present
   * moment may yet change. The sights go on through a reset, which starts a new recording.
   */
  catchUp(recording: Source, now: number): void {
    if (recording !== this.source) this.framesRead = this.drawingsRead = 0;
    this.source = recording;
    const { frames, shown, since } = recording;
    const time = now - since;
    for (;;) {
      const frame = frames[this.framesRead];
      const drawing = shown[this.drawingsRead];
      if (frame && frame.time < time && (!drawing || frame.time <= drawing.time)) {
        this.change(Math.round(since + frame.time), parseLeds(frame.screen), frame.text);
        this.framesRead++;
      } else if (drawing && drawing.time < time) {
        this.redraw(Math.round(since + drawing.time), drawing);
        this.drawingsRead++;
      } else {
        return;
      }
    }
  }

  private change(at: number, leds: Leds, text: string | undefined): void {
    const sight = text === undefined || text.length < 2 ? { at, leds } : { at, leds: 0, text };
    if (!alike(sight, this.latest)) this.sights.push(sight);
  }

  private redraw(at: number, drawing: Shown): void {
    const sight = { at, ...lookOf(drawing) };
    const isAgain = at - Math.max(this.lastDrawn, this.latest.at) >= REDRAW_MS;
    if (isAgain && alike(sight, this.latest)) this.sights.push(sight);
    this.lastDrawn = at;
  }
}

/** A single character stands on the LEDs as a picture does. Any other text scrolls. */
function lookOf(drawing: Shown): Omit<Sight, "at"> {
  if (drawing.type === "picture") return { leds: parseLeds(drawing.screen) };
  const { text } = drawing;
  const shape = text.length === 1 ? FONT[text] : undefined;
  return shape === undefined ? { leds: 0, text } : { leds: parseLeds(shape) };
}
