import { clamp } from "./clamp";
import { TICK_MS } from "./clock";
import { BUTTON_EVENTS, BUTTON_IDS, type Bus } from "./events";

/** A button, or both together. */
export type ButtonName = keyof typeof BUTTON_IDS;

// The runtime debounces by counting: up for each tick that the contact is closed, down otherwise.
const DEBOUNCE = { most: 12, downAbove: 8, upBelow: 2 };

/** After this long, the board has surely noticed that a button went down, or up. */
export const DEBOUNCE_MS = {
  down: (DEBOUNCE.downAbove + 2) * TICK_MS,
  up: (DEBOUNCE.most - DEBOUNCE.upBelow + 2) * TICK_MS,
} as const;

/** How long a brisk press lasts. */
export const PRESS_MS = 100;

/** The gap after a press, which covers debouncing. With it, five presses take a second. */
export const GAP_MS = 100;

/** A press that lasts this long makes a long click in place of a click. */
export const LONG_CLICK_MS = 1000;
const HOLD_MS = 1500;

class Button {
  contact = false;
  count = 0;
  isDown = false;
  isHeld = false;
  downAt = 0;
  /** Its release will be the second half of an A+B, which has already been reported. */
  isSpent = false;

  constructor(readonly id: number) {}
}

/** The two buttons, from their contacts to the events that a program sees. */
export class Buttons {
  private readonly a = new Button(BUTTON_IDS.A);
  private readonly b = new Button(BUTTON_IDS.B);

  constructor(private readonly events: Bus) {}

  /** Closes or opens a contact. The program learns of it once it has been debounced. */
  setContact(name: ButtonName, closed: boolean): void {
    for (const button of this.buttonsOf(BUTTON_IDS[name])) button.contact = closed;
  }

  /** Takes a press back: the button comes up at once, and makes no click. */
  cancel(name: ButtonName): void {
    for (const button of this.buttonsOf(BUTTON_IDS[name])) {
      if (button.isDown) this.events.raise(button.id, BUTTON_EVENTS.up);
      Object.assign(button, new Button(button.id));
    }
  }

  isPressed(id: number): boolean {
    return this.buttonsOf(id).every((button) => button.isDown);
  }

  /** Reports a whole short press at once, with no debouncing. */
  tap(name: ButtonName, now: number): void {
    const buttons = this.buttonsOf(BUTTON_IDS[name]);
    for (const button of buttons) this.goDown(button, now);
    for (const button of buttons) this.goUp(button, now);
  }

  /** Reads both contacts, as the runtime does on every tick. */
  sample(now: number): void {
    for (const button of [this.a, this.b]) {
      button.count = clamp(button.count + (button.contact ? 1 : -1), 0, DEBOUNCE.most);
      if (!button.isDown) {
        if (button.count > DEBOUNCE.downAbove) this.goDown(button, now);
      } else if (button.count < DEBOUNCE.upBelow) {
        this.goUp(button, now);
      } else if (!button.isHeld && now - button.downAt >= HOLD_MS) {
        this.hold(button);
      }
    }
  }

  private goDown(button: Button, now: number): void {
    button.isDown = true;
    button.downAt = now;
    this.events.raise(button.id, BUTTON_EVENTS.down);
    if (this.otherThan(button).isDown) this.events.raise(BUTTON_IDS.AB, BUTTON_EVENTS.down);
  }

  private hold(button: Button): void {
    button.isHeld = true;
    this.events.raise(button.id, BUTTON_EVENTS.hold);
    if (this.otherThan(button).isHeld) this.events.raise(BUTTON_IDS.AB, BUTTON_EVENTS.hold);
  }

  private goUp(button: Button, now: number): void {
    const other = this.otherThan(button);
    this.events.raise(button.id, BUTTON_EVENTS.up);
    // The runtime only pairs the buttons for a program that listens to A+B.
    if (!this.events.hasListener(BUTTON_IDS.AB)) {
      this.click(button.id, now - button.downAt >= LONG_CLICK_MS);
    } else if (other.isDown) {
      this.events.raise(BUTTON_IDS.AB, BUTTON_EVENTS.up);
      this.click(BUTTON_IDS.AB, button.isHeld && other.isHeld);
      other.isSpent = true;
    } else if (!button.isSpent) {
      this.click(button.id, button.isHeld);
    }
    button.isDown = button.isHeld = button.isSpent = false;
  }

  private click(id: number, isLong: boolean): void {
    this.events.raise(id, isLong ? BUTTON_EVENTS.longClick : BUTTON_EVENTS.click);
  }

  private otherThan(button: Button): Button {
    return button === this.a ? this.b : this.a;
  }

  private buttonsOf(id: number): Button[] {
    if (id === BUTTON_IDS.AB) return [this.a, this.b];
    if (id === BUTTON_IDS.A) return [this.a];
    if (id === BUTTON_IDS.B) return [this.b];
    throw new RangeError('the buttons are "A", "B" and "AB"');
  }
}
