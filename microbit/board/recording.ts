// All that a board gives out. Every time is in milliseconds since its reset button was pressed.
import { nameOf } from "./bitmap";
import { HISTORY_LENGTH } from "./limits";
import type { PinName } from "./pins";
import type { Transmission } from "./radio";

/** Something that the program asked to show, as the display starts on it. A number is a text. */
export type Shown =
  | { type: "text"; time: number; text: string }
  | { type: "picture"; time: number; name: string | undefined; screen: string };

/** A state of the LEDs, from `time` until the next frame. */
export interface Frame {
  time: number;
  /** Five lines of `#` and `.`. */
  screen: string;
  /** The text that was scrolling, if any. */
  text?: string;
  /** The 25 LEDs, row after row, from 0 to 255. It is there only if one of them is dimmed. */
  brightness?: number[];
}

/** A note. A duration of 0 rings until the next one. */
export interface Tone {
  time: number;
  frequency: number;
  duration: number;
}

/** Anything that can be heard. Its `frequency` is the one that it starts on, or 0 if it has none. */
export interface Sound extends Tone {
  kind: "tone" | "effect" | "audio" | "speech";
  /** The name of a built-in effect, or the words that are spoken. */
  name?: string;
}

/** A new level that the program put on a pin, or a new angle for a servo there. */
export interface PinWrite {
  time: number;
  pin: PinName;
  level: number;
  servoAngle?: number;
}

/** A whole line on the serial port, without the spaces at its end. */
export interface SerialLine {
  time: number;
  text: string;
}

/** Who hears of what a board does. They are called between two moments, never within one. */
export interface Listeners {
  onShow?: (shown: Shown) => void;
  onFrame?: (frame: Frame) => void;
  onTone?: (tone: Tone) => void;
  onSound?: (sound: Sound) => void;
  onLog?: (line: string) => void;
  /** The program has restarted the board. */
  onRestart?: (time: number) => void;
}

/** What a board has done since its reset button was pressed. Its engine adds to it. */
export class Recording {
  readonly shown: Shown[] = [];
  readonly frames: Frame[] = [];
  /** Every note that was played, even with the volume at 0. */
  readonly tones: Tone[] = [];
  /** All that could be heard. */
  readonly sounds: Sound[] = [];
  readonly pins: PinWrite[] = [];
  readonly lines: SerialLine[] = [];
  /** What was sent by radio. */
  readonly radio: (Transmission & { time: number })[] = [];
  readonly restarts: number[] = [];
  /** All that was written to the serial port. */
  serial = "";
  /** What was written since the last whole line. */
  unfinishedLine = "";
  /** The milliseconds that the program has spent working, as opposed to waiting. */
  work = 0;
  /** The frequency of a tone that rings until it is stopped, or 0. */
  ringing = 0;
  private readonly lastWrites = new Map<PinName, PinWrite>();
  private readonly notifications: (() => void)[] = [];

  /** `since` is the time on the clock at which it starts. */
  constructor(
    readonly since = 0,
    private readonly listeners: Listeners = {},
  ) {}

  addShown(shown: Shown): void {
    this.add(this.shown, shown, this.listeners.onShow);
  }

  addFrame(frame: Frame): void {
    if (this.frames.at(-1)?.time === frame.time) this.frames.pop();
    this.add(this.frames, frame, this.listeners.onFrame);
  }

  /** A tone ends the one that rings. With a frequency of 0, that is all that it does. */
  addTone(tone: Tone, isHeard = true): void {
    const isNote = tone.frequency > 0;
    this.ringing = isNote && !(tone.duration > 0) ? tone.frequency : 0;
    if (isNote) this.add(this.tones, tone, this.listeners.onTone);
    if (isNote && isHeard) this.addSound({ kind: "tone", ...tone });
  }

  addSound(sound: Sound): void {
    this.add(this.sounds, sound, this.listeners.onSound);
  }

  /** A write that changes nothing is left out. */
  addPin(write: PinWrite): void {
    const last = this.lastWrites.get(write.pin);
    if (last?.level === write.level && last.servoAngle === write.servoAngle) return;
    this.lastWrites.set(write.pin, write);
    this.add(this.pins, write);
  }

  addSerial(time: number, text: string): void {
    this.serial = latest(this.serial + text);
    const [more, ...others] = text.split("\n");
    const lines = [this.unfinishedLine + more, ...others];
    this.unfinishedLine = latest(lines.pop() ?? "");
    const { onLog } = this.listeners;
    for (const line of lines) {
      this.add(this.lines, { time, text: line.trimEnd() }, onLog && ((one) => onLog(one.text)));
    }
  }

  addTransmission(time: number, transmission: Transmission): void {
    this.add(this.radio, { time, ...transmission });
  }

  addRestart(time: number): void {
    this.ringing = 0;
    this.add(this.restarts, time, this.listeners.onRestart);
  }

  /** Whether the listeners have something still to hear. */
  get hasUntold(): boolean {
    return this.notifications.length > 0;
  }

  /** Tells the listeners what they have not heard yet. */
  notifyListeners(): void {
    while (this.notifications.length > 0) this.notifications.shift()?.();
  }

  private add<Item>(list: Item[], item: Item, listener?: (item: Item) => void): void {
    if (list.push(item) > 2 * HISTORY_LENGTH) list.splice(0, HISTORY_LENGTH);
    if (listener) this.notifications.push(() => listener(item));
  }
}

/** The name of what five lines of `#` and `.` show, or else those lines. */
export function nameShown(screen: string, lastShown: Shown | undefined): string {
  const name = nameOf(screen) ?? screen;
  // The font draws "0" and "O" alike, so that shape goes by what the program asked for.
  return name === "0" && lastShown?.type === "text" && lastShown.text === "O" ? "O" : name;
}

function latest(text: string): string {
  return text.length > 2 * HISTORY_LENGTH ? text.slice(-HISTORY_LENGTH) : text;
}
