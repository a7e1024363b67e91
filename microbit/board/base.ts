// What the boards of `recre/board` and `recre/makecode` share, so that one test runs on either.
import type { ButtonName } from "./buttons";
import type { Sensors } from "./device";
import { TICK_MS } from "./scheduler";

/** How long a brisk press lasts. */
export const PRESS_MS = 100;

/** The gap after a press: with it, five presses take a second. */
export const GAP_MS = 100;

/** A micro:bit on a virtual clock. Nothing happens between two calls of its methods. */
export abstract class BaseBoard {
  /** What the sensors read; change them at will. The board starts flat on a desk. */
  readonly sensors: Sensors = {
    temperature: 21,
    lightLevel: 128,
    soundLevel: 0,
    compassHeading: 0,
    acceleration: { x: 0, y: 0, z: -1024 },
  };

  abstract get showing(): string;
  abstract advance(ms: number): void;
  abstract buttonDown(button: ButtonName): void;
  abstract buttonUp(button: ButtonName): void;

  /** Lets time pass until this is `showing`, or this test passes. Throws if it takes too long. */
  advanceUntil(goal: string | (() => boolean), limitMs = 60_000): void {
    const isReached = typeof goal === "string" ? () => this.showing === goal : goal;
    for (let waited = 0; !isReached(); waited += TICK_MS) {
      if (waited >= limitMs) {
        throw new Error(`Waited ${limitMs} ms for "${goal}"; the board shows "${this.showing}"`);
      }
      this.advance(TICK_MS);
    }
  }

  /** Presses as a finger does: down for `holdMs`, then up for 100 ms, which covers debouncing. */
  press(button: ButtonName, holdMs = PRESS_MS): void {
    this.buttonDown(button);
    this.advance(holdMs);
    this.buttonUp(button);
    this.advance(GAP_MS);
  }
}
