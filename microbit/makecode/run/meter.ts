// All that a program does costs board time, so a loop with no pause still lets the clock move on.
import { RUN_LIMITS } from "../../board/limits";
import type { Clock } from "../../board/clock";
import { LimitReached } from "./fault";

/** What things cost, in milliseconds of the board's time. They are a V1's order of magnitude. */
export const COST = {
  /** A turn of a loop, a branch or a call. */
  step: 0.01,
  /** An operation of the language, such as reading a list. */
  operation: 0.001,
  /** A call to the board, such as lighting an LED. */
  call: 0.02,
  /** Reading a button. It is dear, so that a loop that waits for a press has few turns to run. */
  poll: 0.5,
  /** Starting a fiber or raising an event. */
  fiber: 0.2,
  /** Making or reading through a byte of text, list or buffer. */
  byte: 1 / 4096,
  /** Sending a character at 115,200 baud. */
  serialCharacter: 0.087,
} as const;

// A program can be this far ahead of the clock, so that short stretches of code take no time.
const CREDIT_MS = 6;
// A program cannot fill the memory twice over in less time than this.
const WEIGH_EVERY_MS = RUN_LIMITS.memoryBytes * COST.byte;
const BYTES = { object: 8, value: 4 };

/** Counts the work that a program does, and weighs what it holds on to now and then. */
export class Meter {
  /** Everything that the program holds is reached from these. */
  readonly roots = new Set<unknown>();
  private busyUntil = 0;
  private sinceWeighed = 0;

  constructor(
    private readonly clock: Clock,
    private readonly total: { work: number },
  ) {}

  /** How long the program must now wait for the clock to catch up, if at all. */
  get debt(): number {
    const ahead = this.busyUntil - this.clock.now;
    return ahead > CREDIT_MS ? ahead : 0;
  }

  /** Charges for work that takes no memory, and so brings no weighing nearer. */
  delay(ms: number): void {
    const { now } = this.clock;
    this.busyUntil = (this.busyUntil > now ? this.busyUntil : now) + ms;
    this.total.work += ms;
  }

  /** Charges for any other work. Throws if the program turns out to hold too much. */
  spend(ms: number): void {
    this.delay(ms);
    this.sinceWeighed += ms;
    if (this.sinceWeighed < WEIGH_EVERY_MS) return;
    this.sinceWeighed = 0;
    if (weigh(this.roots) > RUN_LIMITS.memoryBytes) throw new LimitReached("memory");
  }
}

// About what a real board would need for all that can be reached from `root`.
function weigh(root: object): number {
  const seen = new Set([root]);
  let bytes = 0;
  for (const object of seen) {
    if (bytes > RUN_LIMITS.memoryBytes) break;
    bytes += BYTES.object;
    if (ArrayBuffer.isView(object)) {
      bytes += object.byteLength;
      continue;
    }
    const values: unknown[] =
      Symbol.iterator in object ? [...(object as [])] : Object.values(object);
    for (const value of values) {
      bytes += BYTES.value + (typeof value === "string" ? value.length : 0);
      if (typeof value === "object" && value !== null) seen.add(value);
    }
  }
  return bytes;
}
