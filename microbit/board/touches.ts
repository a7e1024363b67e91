import { LONG_CLICK_MS } from "./buttons";
import type { Clock } from "./clock";
import { BUTTON_EVENTS, TOUCH_IDS, type Bus, type TouchName } from "./events";

/** The fingers on the pins and the logo. Unlike a button, a touch is noticed at once. */
export class Touches {
  /** When each finger came down, by the number of what it touches. */
  private readonly since = new Map<number, number>();

  constructor(
    private readonly clock: Clock,
    private readonly bus: Bus,
  ) {}

  isPressed(id: number): boolean {
    return this.since.has(id);
  }

  down(name: TouchName): void {
    const id = idOf(name);
    if (this.isPressed(id)) return;
    this.since.set(id, this.clock.now);
    this.bus.raise(id, BUTTON_EVENTS.down);
  }

  /** Lifts the finger, which makes a click unless the touch is cancelled. */
  up(name: TouchName, isCancelled: boolean): void {
    const { up, click, longClick } = BUTTON_EVENTS;
    const id = idOf(name);
    const since = this.since.get(id);
    if (since === undefined) return;
    this.since.delete(id);
    this.bus.raise(id, up);
    if (isCancelled) return;
    this.bus.raise(id, this.clock.now - since >= LONG_CLICK_MS ? longClick : click);
  }
}

function idOf(name: TouchName): number {
  if (!Object.hasOwn(TOUCH_IDS, name)) throw new RangeError(`"${name}" cannot be touched`);
  return TOUCH_IDS[name];
}
