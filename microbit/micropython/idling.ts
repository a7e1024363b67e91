// Most programs ask for a button again and again, with no sleep. Running all those turns would take
// nearly all of a marker's time, so calls that change nothing are made to take longer.

/** How long things take, in milliseconds of the board's time. */
const IDLE_MS = {
  /** A turn of a loop that comes back to the same state. Any new input ends it at once. */
  turn: 37,
  /** The same, if it reads something that time alone changes. */
  timedTurn: 4,
  /** A call in a loop that counts as it goes, and a call there that reads the time. */
  call: 0.5,
  timedCall: 2,
} as const;

// A state is first noted after this many calls, and again at each doubling, up to the longest turn.
const FIRST_NOTE = 4;
const LONGEST_TURN = 64;
// A run of calls that is shorter than this is not slowed unless it repeats.
const FREE_CALLS = 100;

/** Watches a program's calls to the board, and says how much longer each should take. */
export class Idling {
  private calls = 0;
  private noted = 0;
  private notedAt = 0;
  /** The calls in a turn, or 0 if no state has come back. */
  private turnLength = 0;
  private lastTimedCall = -Infinity;

  constructor(private readonly stateHash: () => number) {}

  /** Something has changed, in what the program reads or in what it gives out. */
  reset(): void {
    this.calls = this.notedAt = this.turnLength = 0;
    this.lastTimedCall = -Infinity;
  }

  /** The call that is being made reads something that time alone changes. */
  readsTime(): void {
    this.lastTimedCall = this.calls + 1;
  }

  /** Counts a call, and gives the milliseconds to add to it. */
  afterCall(): number {
    const calls = ++this.calls;
    if (calls < FIRST_NOTE) return 0;
    this.lookForTurn(calls - this.notedAt);
    const { turnLength, lastTimedCall } = this;
    if (turnLength > 0) {
      const isTimed = calls - lastTimedCall < turnLength;
      return (isTimed ? IDLE_MS.timedTurn : IDLE_MS.turn) / turnLength;
    }
    if (calls <= FREE_CALLS) return 0;
    return lastTimedCall === calls ? IDLE_MS.timedCall : IDLE_MS.call;
  }

  // Brent's way of finding a cycle.
  private lookForTurn(since: number): void {
    if (since < this.turnLength) return;
    const state = this.stateHash();
    const isBack = this.notedAt > 0 && state === this.noted;
    const isTurnBroken = this.turnLength > 0 && !isBack;
    this.turnLength = isBack ? since : 0;
    if (isBack || isTurnBroken || since >= Math.min(this.notedAt, LONGEST_TURN)) {
      this.noted = state;
      this.notedAt = this.calls;
    }
  }
}
