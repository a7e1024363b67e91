// The worker's side of a board. It runs no clock of its own: time passes when the page says so.

import type { Board, BootOptions, Tone } from "../../../microbit/makecode/portable";
import { Crash } from "../../../microbit/board/crash";
import { PINS, type Contact, type Motion, type Order, type Part } from "./messages";
import type { Report, Sight } from "./messages";

/** A program that is ready to run, and what its worker knows of it. */
export interface Playable<Note = unknown> {
  readonly parts: readonly Part[];
  boot(options: BootOptions): Board;
  noteOn?(board: Board): Note;
  playAgain?(board: Board): void;
}

// A board takes this long to notice that a contact has changed, and a click can be far shorter.
const DEBOUNCE_MS = 72;
const SERIAL_CHARACTERS = 4000;
const DARK = Array<number>(25).fill(0);

/** One program on one board, from power-on until the page has done with it. */
export class Session<Note> {
  /** None if the program crashed as it was powered on. */
  private board: Board | undefined;
  private crash: Crash | undefined;
  private tones: Tone[] = [];
  /** How far the board's clock has run ahead of the page's. */
  private lead = 0;

  constructor(
    private readonly program: Playable<Note>,
    private readonly seed: string,
  ) {}

  /** Carries out an order. The first must be "reset", which powers the board on. */
  obey(order: Order): Report<Note> {
    try {
      if (order.type === "reset") this.reset();
      else if (this.board) this.act(this.board, order);
    } catch (error) {
      if (!(error instanceof Crash)) throw error;
      this.crash = error;
    }
    const tones = this.tones.splice(0).slice(-1);
    return { type: "report", parts: this.program.parts, sight: this.sight(), tones };
  }

  private reset(): void {
    this.crash = undefined;
    if (this.board) return this.board.reset();
    const onTone = (tone: Tone): void => void this.tones.push(tone);
    this.board = this.program.boot({ seed: this.seed, onTone });
  }

  private act(board: Board, order: Order): void {
    switch (order.type) {
      case "advance": {
        const ms = order.ms - this.lead;
        this.lead = Math.max(-ms, 0);
        return board.advance(Math.max(ms, 0));
      }
      case "contact":
        move(board, order.contact, order.motion);
        // Running ahead, no press is too brief to count, and none waits to be noticed.
        this.lead = Math.min(this.lead + DEBOUNCE_MS, 2 * DEBOUNCE_MS);
        return board.advance(DEBOUNCE_MS);
      case "gesture":
        return board.gesture(order.gesture);
      case "sense":
        return void Object.assign(board.sensors, order.sensors);
      case "pin":
        return board.setPin(order.pin, order.level);
      case "serial":
        return board.sendSerial(order.text);
      case "again":
        return this.program.playAgain?.(board);
    }
  }

  private sight(): Sight<Note> {
    const { board, crash } = this;
    return {
      leds: board?.leds.flat() ?? DARK,
      showing: board?.showing ?? "",
      isScrolling: board?.scrolling !== undefined,
      ringing: board && !crash ? board.ringing : 0,
      serial: board?.serial.slice(-SERIAL_CHARACTERS) ?? "",
      pins: PINS.map((pin) => board?.pin(pin).level ?? 0),
      crash: crash && { kind: crash.kind, reason: crash.reason, time: crash.time },
      note: board && this.program.noteOn?.(board),
    };
  }
}

function move(board: Board, contact: Contact, motion: Motion): void {
  if (contact === "A" || contact === "B" || contact === "AB") {
    if (motion === "down") board.buttonDown(contact);
    else if (motion === "up") board.buttonUp(contact);
    else board.buttonCancel(contact);
  } else if (motion === "down") board.touchDown(contact);
  else board.touchUp(contact, { isCancelled: motion === "cancel" });
}
