import type { Blocking, Scheduler } from "./scheduler";

/** A function of the program that the board calls back. */
export type Handler = () => Blocking<unknown>;

const ANY = 0;
// The limit of the bus's own queue, and also of each busy handler's.
const MAX_WAITING_EVENTS = 10;

interface BusEvent {
  source: number;
  value: number;
}

function wants(filter: BusEvent, { source, value }: BusEvent): boolean {
  return [ANY, source].includes(filter.source) && [ANY, value].includes(filter.value);
}

interface Listener extends BusEvent {
  handler: Handler;
  /** The value being handled, then those that wait their turn. */
  queue: number[];
}

/** The runtime's message bus: each handler takes its events one at a time, on its own fiber. */
export class EventBus {
  /** The value of the event whose handler started last. */
  lastValue = 0;
  private listeners: Listener[] = [];
  private waiters: BusEvent[] = [];
  private readonly undelivered: BusEvent[] = [];

  constructor(private readonly scheduler: Scheduler) {}

  /** Sets the handler of an event. As in MakeCode, it replaces an earlier one. */
  listen(source: number, value: number, handler: Handler): void {
    this.listeners = this.listeners.filter((old) => old.source !== source || old.value !== value);
    this.listeners.push({ source, value, handler, queue: [] });
  }

  /** Whether the program has a handler for anything that this source reports. */
  hasListener(source: number): boolean {
    return this.listeners.some((listener) => listener.source === source);
  }

  /** Blocks until the event is next raised. */
  *waitFor(source: number, value: number): Blocking {
    const waiter = { source, value };
    this.waiters.push(waiter);
    yield () => !this.waiters.includes(waiter);
  }

  /** Sends an event. Its handlers start once the running fiber blocks. */
  raise(source: number, value: number): void {
    const event = { source, value };
    this.waiters = this.waiters.filter((waiter) => !wants(waiter, event));
    if (this.undelivered.length === 0) this.scheduler.later(() => this.deliver());
    if (this.undelivered.length < MAX_WAITING_EVENTS) this.undelivered.push(event);
  }

  private deliver(): void {
    for (const event of this.undelivered.splice(0)) {
      for (const listener of this.listeners.filter((listener) => wants(listener, event))) {
        if (listener.queue.length === 0) this.scheduler.spawn(this.drain(listener));
        if (listener.queue.length <= MAX_WAITING_EVENTS) listener.queue.push(event.value);
      }
    }
  }

  private *drain({ handler, queue }: Listener): Blocking {
    while (queue[0] !== undefined) {
      this.lastValue = queue[0];
      yield* handler();
      queue.shift();
    }
  }
}
