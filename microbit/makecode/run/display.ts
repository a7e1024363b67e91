// The LEDs of a simulated board, and what the program says that it is showing on them.
import type { Shown } from "../../board/recording";
import { FULL, nameOf, SIZE } from "../../board/bitmap";
import { RUN_LIMITS } from "../../board/limits";
import { LimitReached } from "./fault";
import { COST, type Meter } from "./meter";
import { soon, type Animation, type Hardware, type Image } from "./simulator";
import type { Later, Shims } from "./simulator";

/** What is about to be shown, once the display is free. */
type Subject = { text: string } | { picture: () => string; isPlot?: boolean };

// The simulator draws a whole text before it scrolls it: 30 LEDs for each character.
const LEDS_A_CHARACTER = 30;
const WIDEST_REPORTED = 200;

/** Takes the place of the simulator's queue of animations, to know what each one shows and when. */
export class Display {
  /** The text that is scrolling. */
  scrolling: string | undefined;
  private readonly queue: { animation: Animation; subject: Subject | undefined }[] = [];
  private subject: Subject | undefined;

  constructor(
    private readonly matrix: Hardware["ledMatrixState"],
    private readonly later: Later,
    private readonly report: (shown: (time: number) => Shown) => void,
  ) {
    matrix.animationQ = {
      enqueue: (animation) => this.enqueue(animation),
      cancelAll: () => this.cancelAll(),
    };
  }

  /** The brightness of one LED, 0 to 255. */
  brightnessAt(x: number, y: number): number {
    const { image, disabled, brigthness } = this.matrix;
    return disabled ? 0 : Math.ceil(((image.data[y * SIZE + x] || 0) * brigthness) / FULL);
  }

  /** The shims that show something, each made to announce what. */
  shims({ basic = {}, ImageMethods = {} }: Shims, meter: Meter): Shims {
    const announcing =
      (shim: Shims[string][string] | undefined, describe: (first: never) => Subject) =>
      (...args: never[]): void => {
        this.subject = describe(args[0] as never);
        shim?.(...args);
        this.subject = undefined;
      };
    const asLit = (): string => drawn(SIZE, (x, y) => this.matrix.image.get(x, y));
    const still = (): Subject => ({ picture: asLit });
    const plot = (): Subject => ({ picture: asLit, isPlot: true });
    const whole = (image: Image): Subject => ({
      picture: () => drawn(Math.min(image.width, WIDEST_REPORTED), (x, y) => image.get(x, y)),
    });
    const text = (text: string): Subject => {
      if (typeof text !== "string") throw new TypeError(`Expected a text but received ${text}`);
      if (text === "") this.report((time) => ({ type: "text", time, text }));
      if (text.length * LEDS_A_CHARACTER > RUN_LIMITS.length) throw new LimitReached("memory");
      meter.spend(text.length * LEDS_A_CHARACTER * COST.byte);
      return { text };
    };
    const showString = announcing(basic.showString, text);
    return {
      basic: {
        // Given no text, as from past the end of a list, a real board goes dark and carries on.
        showString: (given: never, interval: never) => showString((given ?? "") as never, interval),
        showLeds: announcing(basic.showLeds, still),
        plotLeds: announcing(basic.plotLeds, plot),
        showAnimation: announcing(basic.showAnimation, whole),
      },
      ImageMethods: {
        showImage: announcing(ImageMethods.showImage, still),
        showFrame: announcing(ImageMethods.showFrame, still),
        plotImage: announcing(ImageMethods.plotImage, plot),
        plotFrame: announcing(ImageMethods.plotFrame, plot),
        scrollImage: announcing(ImageMethods.scrollImage, whole),
      },
    };
  }

  // A plot does not wait its turn, so they would pile up. Only the latest could be seen.
  private enqueue(animation: Animation): void {
    const { queue, subject } = this;
    const last = queue.at(-1)?.subject;
    if (queue.length > 1 && last && "isPlot" in last) queue.pop();
    if (queue.push({ animation, subject }) === 1) this.start();
  }

  private cancelAll(): void {
    for (const { animation } of this.queue.splice(0)) soon(() => animation.whenDone?.());
    this.scrolling = undefined;
  }

  private start(): void {
    const [first] = this.queue;
    if (!first) return;
    const { animation, subject } = first;
    const drawNext = (isFirst = false): void => {
      if (this.queue[0] !== first) return;
      const goesOn = animation.frame();
      if (isFirst && subject) this.announce(subject);
      if (goesOn) return void this.later(drawNext, animation.interval);
      this.scrolling = undefined;
      this.queue.shift();
      soon(() => animation.whenDone?.());
      this.start();
    };
    drawNext(true);
  }

  private announce(subject: Subject): void {
    if ("text" in subject) {
      const { text } = subject;
      if (text.length > 1) this.scrolling = text;
      return this.report((time) => ({ type: "text", time, text }));
    }
    const screen = subject.picture();
    this.report((time) => ({ type: "picture", time, name: nameOf(screen), screen }));
  }
}

function drawn(width: number, brightnessAt: (x: number, y: number) => number | undefined): string {
  let screen = "";
  for (let y = 0; y < SIZE; y++) {
    if (y > 0) screen += "\n";
    for (let x = 0; x < width; x++) screen += brightnessAt(x, y) ? "#" : ".";
  }
  return screen;
}
