import { WORK_LEFT } from "./meter";

/** The units of work that count as a second. An ordinary computer takes about that long over them. */
const WORK_IN_A_SECOND = 100_000_000;

/** What a call to the host costs, and each character that goes either way. */
const WORK_OF_A_CALL = { fixed: 1000, perCharacter: 1 };

/** The moment at which every program starts, by its own clock. */
const START_MS = Date.UTC(2000, 0, 1);

/**
 * A program's time, counted in work done. It runs out at the same instruction on every computer,
 * however slow or busy.
 */
export class Budget {
  private readonly left: WebAssembly.Global;
  private allowed: number;
  private spentBefore = 0;

  /** `exports` are those of a metered module. */
  constructor(exports: WebAssembly.Exports) {
    this.left = exports[WORK_LEFT] as WebAssembly.Global;
    this.allowed = Number(this.left.value);
  }

  /** Whether the program has used up its time, or has been stopped. */
  get isSpent(): boolean {
    return this.left.value < 0;
  }

  /** The program's clock, in milliseconds since 1970. It only moves as the program works. */
  get now(): number {
    return START_MS + (1000 * this.spent) / WORK_IN_A_SECOND;
  }

  /** Gives the program this long from now on, in place of what it had left. */
  allow(seconds: number): void {
    this.spentBefore = this.spent;
    this.allowed = Math.round(seconds * WORK_IN_A_SECOND);
    this.left.value = BigInt(this.allowed);
  }

  /** Counts the host's work for a call that carries this many characters. */
  chargeCall(characters = 0): void {
    this.left.value -= BigInt(WORK_OF_A_CALL.fixed + characters * WORK_OF_A_CALL.perCharacter);
  }

  /** Stops the program at its next loop. Nothing in it can catch that. */
  stop(): void {
    this.allow(-1);
  }

  /** Does some work in the program's memory that must not be stopped halfway. */
  uncounted<Value>(work: () => Value): Value {
    const left = this.left.value;
    this.left.value = BigInt(Number.MAX_SAFE_INTEGER);
    try {
      return work();
    } finally {
      this.left.value = left;
    }
  }

  private get spent(): number {
    return this.spentBefore + this.allowed - Number(this.left.value);
  }
}
