import { hashSeed, SeededDice } from "../../games/core/dice";
import { nameOf } from "./bitmap";
import { Buttons, type ButtonName } from "./buttons";
import type { Device, Sensors, Tone } from "./device";
import { Display, type Shown } from "./display";
import { ProgramError } from "./errors";
import { EventBus, GESTURE_ID, GESTURES } from "./events";
import { Hooks, onStart } from "./program";
import { Scheduler, TICK_MS } from "./scheduler";

export type { ButtonName, Sensors, Shown, Tone };

/** A movement that `input.onGesture` can listen for. */
export type GestureName = keyof typeof GESTURES;

/** How a board is set up. The listeners hear everything from power-on. */
export interface BoardOptions {
  /** The same seed and the same presses give the same run. */
  seed?: string | number;
  onShow?: (shown: Shown) => void;
  onTone?: (tone: Tone) => void;
  onLog?: (line: string) => void;
}

// A brisk press, and the gap after it: five of them take a second.
const PRESS_MS = 100;
const GAP_MS = 100;

/** A micro:bit V1 on a virtual clock. Nothing happens between two calls of its methods. */
export class VirtualBoard {
  /** What the sensors read; change them at will. The board starts flat on a desk. */
  readonly sensors: Sensors = {
    temperature: 21,
    lightLevel: 128,
    soundLevel: 0,
    compassHeading: 0,
    acceleration: { x: 0, y: 0, z: -1024 },
  };
  /** Every text and picture shown since the last reset. */
  shown: Shown[] = [];
  /** Every tone played since the last reset. */
  tones: Tone[] = [];

  private device!: Device;
  private hooks!: Hooks;
  private fault: ProgramError | undefined;
  private clock = 0;
  private readonly dice: SeededDice;

  /** Powers on with the text that `compileProgram` gives, and runs it until it first blocks. */
  constructor(
    private readonly compiled: string,
    private readonly options: BoardOptions = {},
  ) {
    this.dice = new SeededDice(hashSeed(String(options.seed ?? "")));
    this.reset();
  }

  /** Milliseconds since the last reset. */
  get time(): number {
    return this.clock;
  }

  /** The brightness of each LED, 0 to 255, as `leds[y][x]`. */
  get leds(): number[][] {
    return this.device.display.visible().rows.map((row) => [...row]);
  }

  /** The LEDs as five lines of `#` and `.`. */
  get screen(): string {
    return this.device.display.visible().toString();
  }

  /**
   * What a person would say is showing: the text that is scrolling, an icon ("Heart"), a character
   * ("D"), "" when dark, and otherwise the five lines of `screen`.
   */
  get showing(): string {
    const scrolling = this.device.display.animation?.text;
    if (scrolling) return scrolling;
    const { screen } = this;
    // The font draws "0" and "O" alike, so that shape goes by what the program asked for.
    const last = this.shown.at(-1);
    const name = nameOf(screen) ?? screen;
    return name === "0" && last?.type === "text" && last.text === "O" ? "O" : name;
  }

  /** The reset button. The random numbers go on, so the next run differs as on a real board. */
  reset(): void {
    this.shown = [];
    this.tones = [];
    this.clock = 0;
    this.fault = undefined;
    this.device = this.newDevice();
    this.hooks = new Hooks(this.device);
    this.device.scheduler.spawn(onStart(this.compiled, this.device, this.hooks));
    this.run();
  }

  /** Lets `ms` of the board's time pass. */
  advance(ms: number): void {
    if (!Number.isFinite(ms) || ms < 0) throw new RangeError(`cannot advance by ${ms} ms`);
    const { scheduler, buttons } = this.device;
    const end = this.clock + ms;
    while (scheduler.now + TICK_MS <= end) {
      scheduler.tick();
      this.clock = scheduler.now;
      buttons.sample(scheduler.now);
      this.run();
    }
    this.clock = end;
  }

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

  /** A short press that takes no time, for a keyboard. The display answers by the next tick. */
  tap(button: ButtonName): void {
    this.device.buttons.tap(button, this.device.scheduler.now);
    this.run();
  }

  /** Pushes a button and keeps it down. No time passes. */
  buttonDown(button: ButtonName): void {
    this.device.buttons.setContact(button, true);
  }

  /** Lets a button go. No time passes. */
  buttonUp(button: ButtonName): void {
    this.device.buttons.setContact(button, false);
  }

  /** Shakes or tilts the board. No time passes, and `sensors` stay as they are. */
  gesture(name: GestureName): void {
    if (!Object.hasOwn(GESTURES, name)) throw new RangeError(`there is no gesture "${name}"`);
    this.device.events.raise(GESTURE_ID, GESTURES[name]);
    this.run();
  }

  // A program that has failed stays stopped until reset, like a board that shows a panic code.
  private run(): void {
    if (this.fault) throw this.fault;
    try {
      this.device.scheduler.runReadyFibers();
    } catch (cause) {
      const reason = cause instanceof ProgramError ? cause.message : String(cause);
      this.fault = new ProgramError(`line ${this.hooks.line}: ${reason}`);
      throw this.fault;
    }
  }

  private newDevice(): Device {
    const { onShow, onTone, onLog } = this.options;
    const scheduler = new Scheduler();
    const events = new EventBus(scheduler);
    return {
      scheduler,
      events,
      buttons: new Buttons(events),
      display: new Display(scheduler, (shown) => {
        this.shown.push(shown);
        onShow?.(shown);
      }),
      sensors: this.sensors,
      random: () => this.dice.between(0, 2 ** 32 - 1) / 2 ** 32,
      playTone: (tone) => {
        this.tones.push(tone);
        onTone?.(tone);
      },
      log: (line) => onLog?.(line),
    };
  }
}
