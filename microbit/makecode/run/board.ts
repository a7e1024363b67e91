import { hashSeed, SeededDice } from "../../../games/core/dice";
import { Bitmap, nameOf } from "../../board/bitmap";
import type { ButtonName, GestureName, Sensors, Shown, Tone } from "../../board/board";
import { Buttons } from "../../board/buttons";
import { BUTTON_EVENTS, BUTTON_IDS, GESTURES, type EventBus } from "../../board/events";
import { TICK_MS } from "../../board/scheduler";
import type { Clock } from "./clock";
import type { Code } from "./code";
import { crashOf, type Crash } from "./crash";
import { History, type Frame, type Listeners } from "./history";
import { pinId, setTouched, type PinName, type TouchName } from "./inputs";
import { Machine } from "./machine";
import { Radio, type Transmission } from "./radio";
import { SERIAL_EVENT } from "./serial";

/** How a board is set up. The listeners hear everything from power-on. */
export interface BootOptions extends Listeners {
  /** The same seed and the same presses give the same run. */
  seed?: string | number;
  /** Boards that are given the same radio hear each other, and share one clock. */
  radio?: Radio;
}

// A brisk press, and the gap after it: five of them take a second.
const PRESS_MS = 100;
const GAP_MS = 100;
const LONG_TOUCH_MS = 1000;
// How long a shake or a fall stays the board's gesture. A tilt stays until the next one.
const JOLT_MS = 500;
// How long the board is dark after `control.reset()`.
const RESTART_MS = 100;
const BUTTONS: number[] = Object.values(BUTTON_IDS);
const DARK = Bitmap.blank().toString();

/**
 * A micro:bit in MakeCode's simulator, on a virtual clock, with the methods of `recre/board`.
 * Nothing happens between two calls. Once its program has crashed, they throw the `Crash`.
 */
export class MakeCodeBoard {
  /** What the sensors read; change them at will. The board starts flat on a desk. */
  readonly sensors: Sensors = {
    temperature: 21,
    lightLevel: 128,
    soundLevel: 0,
    compassHeading: 0,
    acceleration: { x: 0, y: 0, z: -1024 },
  };
  /** Why the program stopped, if it has. */
  crash: Crash | undefined;

  private readonly clock: Clock;
  private readonly dice: SeededDice;
  private readonly serialNumber: number;
  private readonly transmit: (transmission: Transmission) => void;
  private readonly flash = {};
  private readonly pinLevels = new Map<number, number>();
  private history!: History;
  private buttons!: Buttons;
  /** None while the board restarts. */
  private machine: Machine | undefined;
  private resetAt = 0;
  private pattern = -1;
  private readonly held = new Set<string>();
  private sampleUntil = -1;

  constructor(
    private readonly code: Code,
    private readonly options: BootOptions,
  ) {
    const seed = String(options.seed ?? "");
    const radio = options.radio ?? new Radio();
    const { place, send } = radio.join((transmission) => this.machine?.receive(transmission));
    this.clock = radio.clock;
    this.transmit = send;
    this.dice = new SeededDice(hashSeed(seed));
    this.serialNumber = new SeededDice(hashSeed(`${seed} ${place}`)).between(1e8, 2e9);
    this.clock.watch({
      beforeAdvance: () => this.machine?.sense(),
      afterMoment: () => this.observe(),
    });
    this.reset();
  }

  /** Milliseconds since power-on or `reset`. They go on through the program's own restarts. */
  get time(): number {
    return this.clock.now - this.resetAt;
  }

  /** Every text and picture that the program asked to show. */
  get shown(): Shown[] {
    return this.history.shown;
  }

  /** Every tone played. */
  get tones(): Tone[] {
    return this.history.tones;
  }

  /** Every state of the LEDs, however it was drawn. */
  get frames(): Frame[] {
    return this.history.frames;
  }

  /** The times at which the program called `control.reset()`. */
  get restarts(): number[] {
    return this.history.restarts;
  }

  /** What the program has written to the serial port or the console. */
  get serial(): string {
    return this.history.serial;
  }

  /** The milliseconds that the program has spent working, not waiting. Any computer counts the same. */
  get work(): number {
    return this.history.work;
  }

  /** The brightness of each LED, 0 to 255, as `leds[y][x]`. */
  get leds(): number[][] {
    const leds = Bitmap.blank();
    leds.fill((x, y) => this.machine?.display.brightnessAt(x, y) ?? 0);
    return leds.rows;
  }

  /** The LEDs as five lines of `#` and `.`. */
  get screen(): string {
    return this.frames.at(-1)?.screen ?? DARK;
  }

  /** The text that is scrolling, if any. */
  get scrolling(): string | undefined {
    return this.machine?.display.scrolling;
  }

  /**
   * What a person would say is showing: the text that is scrolling, an icon ("Heart"), a character
   * ("D"), "" when dark, and otherwise the five lines of `screen`.
   */
  get showing(): string {
    const name = this.scrolling ?? nameOf(this.screen) ?? this.screen;
    // The font draws "0" and "O" alike, so that shape goes by what the program asked for.
    const last = this.shown.at(-1);
    return name === "0" && last?.type === "text" && last.text === "O" ? "O" : name;
  }

  /** The reset button. The random numbers go on, so the next run differs as on a real board. */
  reset(): void {
    this.machine?.stop();
    this.clock.cancelAll(this);
    this.resetAt = this.clock.now;
    this.history = new History(this.options);
    this.crash = undefined;
    this.pattern = this.sampleUntil = -1;
    this.held.clear();
    this.buttons = new Buttons({
      raise: (source, value) => this.machine?.raise(source, value),
      hasListener: (source) => this.machine?.hasListener(source) ?? false,
    } as EventBus);
    this.powerOn();
    this.act();
  }

  /** Lets `ms` of the board's time pass. */
  advance(ms: number): void {
    this.act(() => this.clock.advance(ms));
  }

  /** Lets time pass until this is `showing`, or this test passes. Throws if it takes too long. */
  advanceUntil(goal: string | (() => boolean), limitMs = 60_000): void {
    const isReached = typeof goal === "string" ? () => this.showing === goal : goal;
    for (const end = this.time + limitMs; !isReached(); this.advance(TICK_MS)) {
      if (this.time >= end) {
        throw new Error(`Waited ${limitMs} ms for "${goal}"; the board shows "${this.showing}"`);
      }
    }
  }

  /** Presses as a finger does: down for `holdMs`, then up for 100 ms, which covers debouncing. */
  press(button: ButtonName, holdMs = PRESS_MS): void {
    this.buttonDown(button);
    this.advance(holdMs);
    this.buttonUp(button);
    this.advance(GAP_MS);
  }

  /** A short press that takes no time. A program that polls the buttons misses it. */
  tap(button: ButtonName): void {
    this.act(() => this.buttons.tap(button, this.time));
  }

  /** Pushes a button and keeps it down. No time passes. */
  buttonDown(button: ButtonName): void {
    this.setContact(button, true);
  }

  /** Lets a button go. No time passes. */
  buttonUp(button: ButtonName): void {
    this.setContact(button, false);
  }

  /** Shakes or tilts the board. No time passes, and `sensors` stay as they are. */
  gesture(name: GestureName): void {
    if (!Object.hasOwn(GESTURES, name)) throw new RangeError(`there is no gesture "${name}"`);
    const gesture = GESTURES[name];
    this.act((machine) => {
      const { accelerometer } = machine?.hardware.accelerometerState ?? {};
      if (!machine || !accelerometer) return;
      machine.enter(() => accelerometer.forceGesture(gesture));
      if (gesture < GESTURES.FreeFall) return;
      machine.later(
        () => accelerometer.lastGesture === gesture && (accelerometer.lastGesture = 0),
        JOLT_MS,
      );
    });
  }

  /** Touches a pin or a V2's logo for `holdMs`, then waits as `press` does. */
  touch(name: TouchName, holdMs = PRESS_MS): void {
    const { down, up, click, longClick } = BUTTON_EVENTS;
    const id = setTouched(this.machine?.hardware, name, true);
    this.act((machine) => machine?.raise(id, down));
    this.advance(holdMs);
    setTouched(this.machine?.hardware, name, false);
    this.machine?.raise(id, up);
    this.machine?.raise(id, holdMs >= LONG_TOUCH_MS ? longClick : click);
    this.advance(GAP_MS);
  }

  /** Puts a level on a pin, from 0 to 1023. A digital read gives 1 above 100. */
  setPin(name: PinName, level: number): void {
    this.pinLevels.set(pinId(name), level);
    if (this.machine) this.machine.hardware.edgeConnectorState.getPin(pinId(name)).value = level;
  }

  /** A pin's level, from 0 to 1023, and the angle that a servo on it was last sent to. */
  pin(name: PinName): { level: number; servoAngle: number } {
    const pin = this.machine?.hardware.edgeConnectorState.getPin(pinId(name));
    return { level: Number(pin?.value ?? 0), servoAngle: Number(pin?.servoAngle ?? 0) };
  }

  /** Sends text to the program's serial port. No time passes. */
  sendSerial(text: string): void {
    this.act((machine) => {
      const delimiters = machine?.serialInput.receive(text) ?? 0;
      for (let n = 0; n < delimiters; n++) machine?.raise(SERIAL_EVENT.source, SERIAL_EVENT.value);
    });
  }

  // A program that has crashed stays stopped until reset, like a board that shows a panic code.
  private act(action?: (machine: Machine | undefined) => void): void {
    this.machine?.sense();
    if (!this.crash) action?.(this.machine);
    this.observe();
    if (this.crash) throw this.crash;
  }

  private observe(): void {
    if (this.machine?.hasRun !== false) this.recordFrame();
    this.history.tell();
  }

  private recordFrame(): void {
    const { machine, time, scrolling: text } = this;
    if (machine) machine.hasRun = false;
    const pattern = machine?.display.pattern ?? 0;
    if (pattern === this.pattern && text === this.frames.at(-1)?.text) return;
    this.pattern = pattern;
    const screen = machine?.display.screen ?? DARK;
    this.history.addFrame(text === undefined ? { time, screen } : { time, screen, text });
  }

  // The buttons are read on every tick, as on a real board, but only while there is a need.
  private setContact(button: ButtonName, isClosed: boolean): void {
    this.buttons.setContact(button, isClosed);
    for (const one of button) this.held[isClosed ? "add" : "delete"](one);
    const sampleNext = (): void => {
      const sample = (): void => {
        this.buttons.sample(this.time);
        if (this.time < this.sampleUntil) sampleNext();
        else this.sampleUntil = -1;
      };
      this.clock.after(TICK_MS - (Math.floor(this.time) % TICK_MS), sample, this);
    };
    if (this.sampleUntil < 0) sampleNext();
    this.sampleUntil = this.held.size > 0 ? Infinity : this.time + GAP_MS;
  }

  private powerOn(): void {
    const { clock, history, sensors, serialNumber, flash, transmit } = this;
    const machine = new Machine(this.code, {
      ...{ clock, history, sensors, serialNumber, flash, transmit },
      time: () => this.time,
      random: () => this.dice.between(0, 2 ** 32 - 1) / 2 ** 32,
      isPressed: (id) => BUTTONS.includes(id) && this.buttons.isPressed(id),
      onCrash: (error) => (this.crash = crashOf(error, this.time)),
      onRestart: () => {
        history.addRestart(this.time);
        this.machine = undefined;
        clock.after(RESTART_MS, () => this.powerOn(), this);
      },
    });
    for (const [id, level] of this.pinLevels)
      machine.hardware.edgeConnectorState.getPin(id).value = level;
    this.machine = machine;
    machine.start();
  }
}
