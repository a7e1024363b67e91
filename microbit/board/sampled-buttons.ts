import { Buttons, GAP_MS, type ButtonName } from "./buttons";
import { TICK_MS, type Clock } from "./clock";
import { BUTTON_IDS, type Bus } from "./events";

const IDS: readonly number[] = Object.values(BUTTON_IDS);

/**
 * The buttons on a clock. They are read on every tick, as on a V1, but only while there is a need,
 * so that a board that waits costs nothing.
 */
export class SampledButtons {
  private readonly buttons: Buttons;
  private readonly owner = Symbol("buttons");
  private readonly held = new Set<string>();
  private readonly firstTick: number;
  private sampleUntil: number | undefined;

  constructor(
    private readonly clock: Clock,
    events: Bus,
  ) {
    this.buttons = new Buttons(events);
    this.firstTick = Math.floor(clock.now);
  }

  /** Whether the button of this number is down. A program can ask for any number. */
  isPressed(id: number): boolean {
    return IDS.includes(id) && this.buttons.isPressed(id);
  }

  /** Reports a whole short press at once. */
  tap(name: ButtonName): void {
    this.buttons.tap(name, this.clock.now);
  }

  /** Closes or opens a contact. */
  setContact(name: ButtonName, isClosed: boolean): void {
    this.buttons.setContact(name, isClosed);
    for (const letter of name) this.held[isClosed ? "add" : "delete"](letter);
    if (this.sampleUntil === undefined) this.sampleAtNextTick();
    this.sampleUntil = this.held.size > 0 ? Infinity : this.clock.now + GAP_MS;
  }

  /** Opens a contact, and makes no click. */
  cancel(name: ButtonName): void {
    this.setContact(name, false);
    this.buttons.cancel(name);
  }

  /** Stops reading them. */
  stop(): void {
    this.clock.cancelAll(this.owner);
  }

  private sampleAtNextTick(): void {
    const { clock } = this;
    const sample = (): void => {
      this.buttons.sample(clock.now);
      if (clock.now < (this.sampleUntil ?? 0)) this.sampleAtNextTick();
      else this.sampleUntil = undefined;
    };
    clock.after(TICK_MS - ((Math.floor(clock.now) - this.firstTick) % TICK_MS), sample, this.owner);
  }
}
