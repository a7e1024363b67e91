/** The V1 runtime wakes sleepers, reads the buttons and moves animations on a tick this long. */
export const TICK_MS = 6;

/**
 * Something to do later. An engine may keep its timers, and weigh all that it keeps as the
 * program's memory. So an owner is a symbol, through which nothing else can be reached.
 */
export interface Timer {
  readonly time: number;
  readonly action: () => void;
  readonly owner: symbol;
}

/** A board, as its clock sees it. */
export interface Watcher {
  beforeAdvance(): void;
  /** Called once all that was due at one time has been done. */
  afterMoment(): void;
  /** Whether `afterMoment` has anything to do. */
  hasNews(): boolean;
}

/** A virtual clock, which several boards can share. It moves only in `advance`. */
export class Clock {
  /** In milliseconds. */
  now = 0;
  /** The soonest is last. */
  private timers: Timer[] = [];
  /** Where the advance that is under way will end. */
  private end = 0;
  private readonly watchers: Watcher[] = [];

  /** Sets a timer. It takes whole milliseconds, and at least one, so that no wait is free. */
  after(ms: number, action: () => void, owner: symbol): Timer {
    const timer = { time: Math.floor(this.now) + (ms > 1 ? Math.round(ms) : 1), action, owner };
    const place = this.timers.findLastIndex(({ time }) => time > timer.time) + 1;
    this.timers.splice(place, 0, timer);
    return timer;
  }

  /** Drops a timer, unless it has run. */
  cancel(timer: Timer | undefined): void {
    const place = timer ? this.timers.indexOf(timer) : -1;
    if (place >= 0) this.timers.splice(place, 1);
  }

  /** Drops all the timers of an owner. */
  cancelAll(owner: symbol): void {
    this.timers = this.timers.filter((timer) => timer.owner !== owner);
  }

  /** Adds a board to those that live by this clock. */
  watch(watcher: Watcher): void {
    this.watchers.push(watcher);
  }

  /** Lets `ms` pass, and runs the timers on the way. */
  advance(ms: number): void {
    if (!Number.isFinite(ms) || ms < 0) throw new RangeError(`cannot advance by ${ms} ms`);
    const end = (this.end = this.now + ms);
    for (const watcher of this.watchers) watcher.beforeAdvance();
    for (;;) {
      for (const watcher of this.watchers) watcher.afterMoment();
      const next = this.timers.at(-1);
      if (!next || next.time > end) break;
      this.now = next.time;
      while (this.timers.at(-1)?.time === this.now) this.timers.pop()?.action();
    }
    this.now = Math.max(this.now, end);
  }

  /**
   * For a timer that would set itself again for that time: moves straight on to it, if nothing at all
   * would happen in between, and says whether it did.
   */
  skipTo(time: number): boolean {
    const isFree = time <= this.end && time < (this.timers.at(-1)?.time ?? Infinity);
    if (!isFree || this.watchers.some((watcher) => watcher.hasNews())) return false;
    this.now = time;
    return true;
  }
}
