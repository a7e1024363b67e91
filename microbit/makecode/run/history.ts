import type { BoardOptions, Tone } from "../../board/device";
import type { Shown } from "../../board/display";
import { HISTORY_LENGTH } from "../limits";

/** A state of the LEDs, from `time` until the next frame. */
export interface Frame {
  time: number;
  /** Five lines of `#` and `.`. */
  screen: string;
  /** The text that was scrolling, if any. */
  text?: string;
}

/** Who hears of what a board does. They are called between two moments, never within one. */
export interface Listeners extends Omit<BoardOptions, "seed"> {
  onFrame?: (frame: Frame) => void;
  /** The program has called `control.reset()`. */
  onRestart?: (time: number) => void;
}

/** What a board has done since its reset button was pressed. */
export class History {
  readonly shown: Shown[] = [];
  readonly tones: Tone[] = [];
  readonly frames: Frame[] = [];
  readonly restarts: number[] = [];
  serial = "";
  work = 0;
  ringing = 0;
  private line = "";
  private readonly notifications: (() => void)[] = [];

  constructor(private readonly listeners: Listeners) {}

  addShown(shown: Shown): void {
    this.add(this.shown, shown, this.listeners.onShow);
  }

  addTone(tone: Tone): void {
    this.add(this.tones, tone, this.listeners.onTone);
  }

  addFrame(frame: Frame): void {
    if (this.frames.at(-1)?.time === frame.time) this.frames.pop();
    this.add(this.frames, frame, this.listeners.onFrame);
  }

  addRestart(time: number): void {
    this.ringing = 0;
    this.add(this.restarts, time, this.listeners.onRestart);
  }

  /** MakeCode pads each line with spaces, which `onLog` is spared. */
  addSerial(text: string): void {
    this.serial = latest(this.serial + text);
    const { onLog } = this.listeners;
    if (!onLog) return;
    const [more, ...others] = text.split("\n");
    const lines = [this.line + more, ...others];
    this.line = latest(lines.pop() ?? "");
    for (const line of lines) this.notifications.push(() => onLog(line.trimEnd()));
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

function latest(text: string): string {
  return text.length > 2 * HISTORY_LENGTH ? text.slice(-HISTORY_LENGTH) : text;
}
