import { FULL, nameOf, SIZE } from "../../board/bitmap";
import type { Timer } from "../../board/clock";
import { frameEnd, type Calls, type Core } from "./core";
import { DARK, glyphsOf, scrollingFrames } from "./pictures";

const BRIGHTEST = 9;
// Laying a character out is this much work.
const CHARACTER_MS = 0.02;

/** The LEDs, and the texts that cross them while the program goes on. */
export class Display {
  /** Whether the LEDs or the text may have changed. */
  hasChanged = true;
  /** The text that is scrolling, or being shown a character at a time. */
  text: string | undefined;
  private pixels = DARK;
  private isOn = true;
  private animation: Timer | undefined;
  /** The last picture that was shown, as it is reported. A loop often shows it again. */
  private picture = { pixels: "", screen: "", name: nameOf("") };

  readonly calls: Calls = {
    show_picture: (pixels: string) => this.showPicture(String(pixels)),
    show_text: (text: string, delay: number, loops: boolean, clears: boolean) =>
      this.showText(String(text), delay, loops, clears),
    scroll_text: (text: string, delay: number, loops: boolean, isMonospace: boolean) => {
      this.report(String(text));
      this.animate(
        repeated(() => scrollingFrames(text, isMonospace), loops),
        delay,
        String(text),
      );
    },
    // The firmware clears the display at its next tick.
    clear_display: () => this.animate([this.pixels].values(), 0, undefined, DARK),
    wait_for_display: () => this.animation !== undefined && this.core.wait(),
    frame_end: (delay: number) => frameEnd(this.core.now(), delay),
    get_pixel: (index: number) => Number(this.pixels[index]),
    set_pixel: (index: number, level: number) => {
      const { pixels } = this;
      this.draw(`${pixels.slice(0, index)}${level}${pixels.slice(index + 1)}`);
    },
    power_display: (isOn: boolean) => {
      this.isOn = isOn;
      this.hasChanged = true;
    },
  };

  constructor(private readonly core: Core) {}

  brightnessAt(x: number, y: number): number {
    const level = this.isOn ? this.pixels.charCodeAt(y * SIZE + x) - 48 : 0;
    return level > 0 ? Math.min(FULL, Math.round((level * FULL) / BRIGHTEST)) : 0;
  }

  private showPicture(pixels: string): void {
    if (pixels !== this.picture.pixels) {
      const marks = pixels.replace(/[^0]/g, "#").replaceAll("0", ".");
      const screen = marks.replace(/.{5}(?=.)/g, "$&\n");
      this.picture = { pixels, screen, name: nameOf(screen) };
    }
    const { name, screen } = this.picture;
    const { recording, time } = this.core.around;
    recording.addShown({ type: "picture", time: time(), name, screen });
    this.stop();
    this.draw(pixels);
  }

  private showText(text: string, delay: number, loops: boolean, clears: boolean): void {
    this.report(text);
    this.stop();
    const glyphs = glyphsOf(text);
    const [first] = glyphs;
    if (first === undefined) return;
    if (glyphs.length === 1 && !loops && !clears) return this.draw(first);
    const frames = clears && !loops ? [...glyphs, DARK] : glyphs;
    this.animate(
      repeated(() => frames, loops),
      delay,
      glyphs.length > 1 ? text : undefined,
    );
  }

  private report(text: string): void {
    const { recording, time } = this.core.around;
    recording.addShown({ type: "text", time: time(), text });
    this.core.spend(text.length * CHARACTER_MS);
  }

  private animate(frames: Iterator<string>, delay: number, text?: string, last?: string): void {
    const { core } = this;
    const step = (): void => {
      const frame = frames.next();
      if (frame.done) {
        this.stop();
        if (last) this.draw(last);
        return core.wake();
      }
      this.draw(frame.value);
      this.animation = core.at(frameEnd(core.now(), delay), step);
    };
    this.stop();
    this.text = text;
    this.hasChanged ||= text !== undefined;
    step();
  }

  private stop(): void {
    this.core.around.clock.cancel(this.animation);
    this.hasChanged ||= this.text !== undefined;
    this.animation = this.text = undefined;
  }

  private draw(pixels: string): void {
    if (pixels === this.pixels) return;
    this.pixels = pixels.slice(0, SIZE * SIZE);
    this.hasChanged = true;
    this.core.stir();
  }
}

function* repeated(frames: () => Iterable<string>, loops: boolean): Generator<string> {
  do yield* frames();
  while (loops);
}
