import { Bitmap, FULL, nameOf, SIZE } from "../board/bitmap";
import type { Shown } from "../board/recording";
import type { Blocking, Scheduler } from "./scheduler";

// A character takes five columns, and a sixth separates it from the next.
const CHARACTER_WIDTH = SIZE + 1;
// V1 moves the display twice before the text comes in, and goes on for one character after it.
const LEAD_STEPS = 2;

/** The 5x5 LEDs. One animation runs at a time, and other fibers' calls wait for it. */
export class Display {
  /** Two screens wide, as in the runtime: text is drawn out of sight, then shifted into view. */
  readonly image = Bitmap.blank(2 * SIZE);
  brightness = FULL;
  enabled = true;
  /** What is holding the display, with its text if it is a scrolling message. */
  animation: { text?: string } | undefined;

  constructor(
    private readonly scheduler: Scheduler,
    private readonly report: (shown: Shown) => void,
  ) {}

  /** What can be seen of an LED: the image, dimmed or turned off as the program asked. */
  brightnessAt(x: number, y: number): number {
    return this.enabled ? Math.ceil((this.image.get(x, y) * this.brightness) / FULL) : 0;
  }

  /** Clears the LEDs at once. An animation goes on. */
  clear(): void {
    this.image.fill(() => 0);
  }

  /** Ends the animation, which wakes the fiber that started it. */
  stop(): void {
    this.animation = undefined;
    this.clear();
  }

  /** Shows a picture from its column `offset`, and holds the display for `ms`. */
  *showPicture(picture: Bitmap, offset: number, ms: number): Blocking {
    yield* this.waitUntilFree();
    this.paste(picture, offset);
    const screen = this.image.cropped().toString();
    this.report({ type: "picture", time: this.scheduler.now, name: nameOf(screen), screen });
    if (ms > 0) yield* this.animate({}, 1, ms);
  }

  /** Shows one character for five intervals, or scrolls a longer text by a column an interval. */
  *showText(text: string, interval: number): Blocking {
    yield* this.waitUntilFree();
    this.report({ type: "text", time: this.scheduler.now, text });
    if (text.length === 1) {
      this.paste(Bitmap.character(text), 0);
      return yield* this.animate({}, 1, interval * SIZE);
    }
    const steps = LEAD_STEPS + (text.length + 1) * CHARACTER_WIDTH;
    yield* this.animate({ text }, steps, interval, (step) => {
      this.shiftLeft(1);
      const index = (step + 1 - LEAD_STEPS) / CHARACTER_WIDTH;
      if (Number.isInteger(index)) this.paste(Bitmap.character(text.charAt(index)), -SIZE);
    });
  }

  /** Brings a picture in from the right, `stride` columns an interval, and stops on its end. */
  *scrollPicture(picture: Bitmap, stride: number, interval: number): Blocking {
    yield* this.waitUntilFree();
    const screen = picture.toString();
    this.report({ type: "picture", time: this.scheduler.now, name: nameOf(screen), screen });
    const frames = Math.ceil(picture.width / stride);
    const drawFrame = (frame: number): void => {
      const offset = (frame + 1) * stride - SIZE;
      if (offset < 0) this.shiftLeft(stride);
      this.paste(picture, offset);
    };
    drawFrame(0);
    yield* this.animate({}, frames, interval, (step) => {
      if (step + 1 < frames) drawFrame(step + 1);
    });
  }

  private shiftLeft(columns: number): void {
    this.image.fill((x, y) => this.image.get(x + columns, y));
  }

  // Where the picture does not reach, the LEDs stay as they were.
  private paste(picture: Bitmap, offset: number): void {
    this.image.fill((x, y) => picture.rows[y]?.[x + offset] ?? this.image.get(x, y));
  }

  private *waitUntilFree(): Blocking {
    if (this.animation) yield () => !this.animation;
  }

  private *animate(
    animation: { text?: string },
    steps: number,
    interval: number,
    afterStep?: (step: number) => void,
  ): Blocking {
    this.animation = animation;
    for (let step = 0; step < steps; step++) {
      const end = this.scheduler.now + Math.max(interval, 1);
      yield () => this.scheduler.now >= end || this.animation !== animation;
      if (this.animation !== animation) return;
      afterStep?.(step);
    }
    this.animation = undefined;
  }
}
