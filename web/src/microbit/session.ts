// The worker's side of the boards. It runs no clock of its own: time passes when the page says so.

import type { Action } from "../../../microbit/board/action";
import type { Board } from "../../../microbit/board/board";
import { DEBOUNCE_MS } from "../../../microbit/board/buttons";
import { factsOf } from "../../../microbit/board/crash";
import type { Driver } from "../../../microbit/board/driver";
import type { Part } from "../../../microbit/board/program";
import type { Sound } from "../../../microbit/board/recording";
import { PINS, type BoardState, type Report, type Running } from "./messages";

/** Boards that are on, and what their worker knows of the program in them. */
export interface Playable<Note = unknown> {
  readonly driver: Driver;
  readonly parts: readonly Part[];
  note?(): Note;
  playAgain?(): void;
}

const SERIAL_CHARACTERS = 4000;

/** One program on its boards, from power-on until the page has done with it. */
export class Session<Note> {
  private readonly driver: Driver;
  private readonly heard = new WeakSet<Sound>();
  /** How far the boards' clock has run ahead of the page's. */
  private lead = 0;

  constructor(private readonly playable: Playable<Note>) {
    this.driver = playable.driver;
    // A game that is taken up has been played again up to here, which is not to be heard.
    if (this.driver.time > 0) this.newSounds();
  }

  /** Follows the page's clock. */
  pass(ms: number): Report<Note> {
    this.driver.wait(Math.max(ms - this.lead, 0));
    this.lead = Math.max(this.lead - ms, 0);
    return this.report();
  }

  apply(action: Action): Report<Note> {
    const played = { ...action, at: this.driver.time };
    this.driver.apply(action);
    if (action.type === "down" || action.type === "up" || action.type === "cancel") {
      // Running ahead, no click is too brief to count, and none waits to be noticed.
      this.lead = Math.min(this.lead + DEBOUNCE_MS.up, 2 * DEBOUNCE_MS.up);
      this.driver.wait(DEBOUNCE_MS.up);
    }
    return { ...this.report(), played };
  }

  playAgain(): Report<Note> {
    this.playable.playAgain?.();
    return this.report();
  }

  private report(): Report<Note> {
    const { playable } = this;
    const [first, ...others] = this.driver.boards;
    const boards: Running["boards"] = [stateOf(first), ...others.map(stateOf)];
    return {
      state: { type: "running", parts: playable.parts, boards, note: playable.note?.() },
      sounds: this.newSounds(),
    };
  }

  private newSounds(): Sound[] {
    const latest = this.driver.boards.flatMap(({ sounds }) => sounds.slice(-1));
    const unheard = latest.filter((sound) => !this.heard.has(sound));
    for (const sound of unheard) this.heard.add(sound);
    return unheard;
  }
}

function stateOf(board: Board): BoardState {
  const { crash } = board;
  return {
    leds: board.leds.flat(),
    showing: board.showing,
    isScrolling: board.scrolling !== undefined,
    ringing: crash ? 0 : board.ringing,
    serial: board.serial.slice(-SERIAL_CHARACTERS),
    pins: PINS.map((pin) => board.pin(pin).level),
    crash: crash && factsOf(crash),
  };
}
