import { Bitmap, FULL, SIZE } from "./bitmap";
import type { Machine } from "./engine";
import { pinId, type PinName, type PinState } from "./pins";
import { nameShown, Recording, type Frame, type Shown, type Sound, type Tone } from "./recording";

/** All that can be read from a board, as opposed to done to it. */
export abstract class BoardReadings {
  /** All that it has given out since its reset button was pressed. */
  recording = new Recording();
  /** None while the board restarts. */
  protected machine: Machine | undefined;
  /** The brightness of the LEDs in the last frame, row after row. */
  private readonly lit = Array<number>(SIZE * SIZE).fill(0);

  /** Every text and picture that the program asked to show. */
  get shown(): Shown[] {
    return this.recording.shown;
  }

  /** Every tone played. */
  get tones(): Tone[] {
    return this.recording.tones;
  }

  /** Every tone, sound effect and clip that could be heard. */
  get sounds(): Sound[] {
    return this.recording.sounds;
  }

  /** The frequency of a tone that rings until it is stopped, or 0. */
  get ringing(): number {
    return this.recording.ringing;
  }

  /** Every state of the LEDs, however it was drawn. */
  get frames(): Frame[] {
    return this.recording.frames;
  }

  /** The times at which the program restarted the board. */
  get restarts(): number[] {
    return this.recording.restarts;
  }

  /** What the program has written to the serial port or the console. */
  get serial(): string {
    return this.recording.serial;
  }

  /** The milliseconds that the program has spent working, not waiting. Any computer counts the same. */
  get work(): number {
    return this.recording.work;
  }

  /** The brightness of each LED, 0 to 255, as `leds[y][x]`. */
  get leds(): number[][] {
    return Array.from({ length: SIZE }, (_, y) => this.lit.slice(y * SIZE, (y + 1) * SIZE));
  }

  /** The LEDs as five lines of `#` and `.`. */
  get screen(): string {
    return this.frames.at(-1)?.screen ?? Bitmap.blank().toString();
  }

  /** The text that is scrolling, if any. */
  get scrolling(): string | undefined {
    return this.machine?.scrolling;
  }

  /**
   * What a person would say is showing: the text that is scrolling, an icon ("Heart"), a character
   * ("D"), "" when dark, and otherwise the five lines of `screen`.
   */
  get showing(): string {
    return this.scrolling ?? nameShown(this.screen, this.shown.at(-1));
  }

  /** A pin's level, from 0 to 1023, and the angle that a servo on it was last sent to. */
  pin(name: PinName): PinState {
    pinId(name);
    return this.machine?.pin?.(name) ?? { level: 0, servoAngle: 0 };
  }

  /** Records the LEDs if they have changed, and tells the listeners what is new. */
  protected observe(time: number): void {
    if (this.machine?.hasRun !== false) this.recordFrame(time);
    this.recording.notifyListeners();
  }

  private recordFrame(time: number): void {
    const { lit, scrolling: text } = this;
    const last = this.frames.at(-1);
    const hasChanged = this.readLeds();
    if (last && !hasChanged && text === last.text) return;
    let screen = "";
    lit.forEach((led, index) => {
      screen += (index > 0 && index % SIZE === 0 ? "\n" : "") + (led > 0 ? "#" : ".");
    });
    const frame: Frame = text === undefined ? { time, screen } : { time, screen, text };
    if (lit.some((led) => led > 0 && led < FULL)) frame.brightness = [...lit];
    this.recording.addFrame(frame);
  }

  // Says whether any has changed. It runs after every turn of a program, so it makes no object.
  private readLeds(): boolean {
    const { machine, lit } = this;
    if (machine) machine.hasRun = false;
    let hasChanged = false;
    for (let y = 0, index = 0; y < SIZE; y++) {
      for (let x = 0; x < SIZE; x++, index++) {
        const led = machine?.brightnessAt(x, y) ?? 0;
        hasChanged ||= led !== lit[index];
        lit[index] = led;
      }
    }
    return hasChanged;
  }
}
