// Makes the simulator's message bus behave as a real board's does.
import type { EventQueue, Hardware } from "./simulator";

// For each busy handler. The simulator's own queues are shorter.
const WAITING_EVENTS = 10;

/** Mends a fresh bus. */
export function mendBus(bus: Hardware["bus"]): void {
  const listen = bus.listen.bind(bus);
  const start = bus.start.bind(bus);
  const mended = new WeakSet<EventQueue>();

  bus.start = (...key) => {
    const queue = start(...key);
    if (queue && !mended.has(queue)) mended.add(mendQueue(queue));
    return queue;
  };

  // The simulator would put a new handler off until the old one returns, which may be waiting for it.
  bus.listen = (source, value, ...handler) => {
    const key = `fore:${source}:${value}`;
    const busy = !bus.backgroundHandlerFlag && bus.queues[key]?.lock ? bus.queues[key] : undefined;
    if (busy) bus.queues[key] = undefined;
    listen(source, value, ...handler);
    if (busy) bus.queues[key]?.awaiters.push(...busy.awaiters.splice(0));
  };
}

/** Whether the program has a handler for anything that this source reports. */
export function hasListener(bus: Hardware["bus"], source: number): boolean {
  return Object.entries(bus.queues).some(
    ([key, queue]) => key.split(":")[1] === String(source) && Boolean(queue?.handlers.length),
  );
}

function mendQueue(queue: EventQueue): EventQueue {
  const push = queue.push.bind(queue);
  const poke = queue.poke.bind(queue);
  queue.max = WAITING_EVENTS - 1;
  // The bus waits for what this gives, so a busy handler of any event would hold the others up.
  queue.push = (...event) => void push(...event);
  // One event at a time, so that the others still count as waiting.
  queue.poke = () => {
    const others = queue.events.splice(1);
    const handled = poke();
    queue.events.unshift(...others);
    return handled;
  };
  return queue;
}
