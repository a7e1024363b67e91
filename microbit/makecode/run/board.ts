import { hashSeed, SeededDice, type Dice } from "../../../common/dice";
import { GAP_MS, PRESS_MS } from "../../board/base";
import type { ButtonName } from "../../board/buttons";
import type { GestureName } from "../../board/events";
import { BUTTON_EVENTS, gestureNumber } from "../../board/events";
import { SampledButtons } from "./buttons";
import type { Clock } from "./clock";
import type { Code } from "./code";
import { crashOf, type Crash } from "./crash";
import { History, type Listeners } from "./history";
import { setTouched, type TouchName } from "./inputs";
import { Machine } from "./machine";
import { nextLevel, pinId, type PinLevel, type PinName } from "./pins";
import { Radio, type Transmission } from "./radio";
import { BoardReadings } from "./readings";

/** How a board is set up. The listeners hear everything from power-on. */
export interface BootOptions extends Listeners {
  /** The same seed and the same presses give the same run. */
  seed?: string | number;
  /** Where the random numbers come from, in place of the seed. */
  dice?: Dice;
  /** Boards that are given the same radio hear each other, and share one clock. */
  radio?: Radio;
}

const LONG_TOUCH_MS = 1000;
// How long the board is dark after `control.reset()`.
const RESTART_MS = 100;

/**
 * A micro:bit in MakeCode's simulator, on a virtual clock, with the methods of `recre/board`.
 * Nothing happens between two calls. Once its program has crashed, they throw the `Crash`.
 */
export class MakeCodeBoard extends BoardReadings {
  /** Why the program stopped, if it has. */
  crash: Crash | undefined;

  private readonly clock: Clock;
  private readonly dice: Dice;
  private readonly serialNumber: number;
  private readonly transmit: (transmission: Transmission) => void;
  private readonly owner = Symbol("board");
  private readonly flash = {};
  private readonly pinLevels = new Map<number, PinLevel>();
  private readonly touchedAt = new Map<TouchName, number>();
  private buttons: SampledButtons;
  private resetAt = 0;

  constructor(
    private readonly code: Code,
    private readonly options: BootOptions,
  ) {
    super();
    const seed = String(options.seed ?? "");
    const radio = options.radio ?? new Radio();
    const { place, send } = radio.join((transmission) => this.machine?.receive(transmission));
    this.clock = radio.clock;
    this.transmit = send;
    this.buttons = this.newButtons();
    this.dice = options.dice ?? new SeededDice(hashSeed(seed));
    this.serialNumber = new SeededDice(hashSeed(`${seed} ${place}`)).between(1e8, 2e9);
    this.clock.watch({
      beforeAdvance: () => this.machine?.sense(),
      afterMoment: () => this.observe(this.time),
    });
    this.reset();
  }

  /** Milliseconds since power-on or `reset`. They go on through the program's own restarts. */
  get time(): number {
    return this.clock.now - this.resetAt;
  }

  /** The reset button. The random numbers go on, so the next run differs as on a real board. */
  reset(): void {
    this.machine?.stop();
    this.clock.cancelAll(this.owner);
    this.resetAt = this.clock.now;
    this.history = new History(this.options);
    this.crash = undefined;
    this.buttons.stop();
    this.buttons = this.newButtons();
    this.powerOn();
    this.act();
  }

  /** Lets `ms` of the board's time pass. */
  advance(ms: number): void {
    this.act(() => this.clock.advance(ms));
  }

  /** A short press that takes no time. A program that polls the buttons misses it. */
  tap(button: ButtonName): void {
    this.act(() => this.buttons.tap(button));
  }

  /** Pushes a button and keeps it down. No time passes. */
  buttonDown(button: ButtonName): void {
    this.buttons.setContact(button, true);
  }

  /** Lets a button go. No time passes. */
  buttonUp(button: ButtonName): void {
    this.buttons.setContact(button, false);
  }

  /** Lets a button go with no click, as when a finger slides off a drawn one. No time passes. */
  buttonCancel(button: ButtonName): void {
    this.act(() => this.buttons.cancel(button));
  }

  /** Shakes or tilts the board. No time passes, and `sensors` stay as they are. */
  gesture(name: GestureName): void {
    const gesture = gestureNumber(name);
    this.act((machine) => machine?.gesture(gesture));
  }

  /** Touches a pin or a V2's logo for `holdMs`, then waits as `press` does. */
  touch(name: TouchName, holdMs = PRESS_MS): void {
    this.touchDown(name);
    this.advance(holdMs);
    this.touchUp(name);
    this.advance(GAP_MS);
  }

  /** Puts a finger on a pin or the logo, and keeps it there. No time passes. */
  touchDown(name: TouchName): void {
    const id = setTouched(this.machine?.hardware, name, true);
    this.touchedAt.set(name, this.time);
    this.act((machine) => machine?.raise(id, BUTTON_EVENTS.down));
  }

  /** Lifts that finger, which makes a click unless the touch is cancelled. No time passes. */
  touchUp(name: TouchName, { isCancelled = false } = {}): void {
    const { up, click, longClick } = BUTTON_EVENTS;
    const id = setTouched(this.machine?.hardware, name, false);
    const isLong = this.time - (this.touchedAt.get(name) ?? this.time) >= LONG_TOUCH_MS;
    this.act((machine) => {
      machine?.raise(id, up);
      if (!isCancelled) machine?.raise(id, isLong ? longClick : click);
    });
  }

  /** Puts a level on a pin, from 0 to 1023. A digital read gives 1 above 100. No time passes. */
  setPin(name: PinName, level: number): void {
    const id = pinId(name);
    const old = this.pinLevels.get(id);
    const next = nextLevel(old, level, this.clock.now);
    this.pinLevels.set(id, next);
    const lastEdge = old?.since ?? this.resetAt;
    this.act((machine) => machine?.enter(() => machine.pins.change(id, next, lastEdge)));
  }

  /** A pin's level, from 0 to 1023, and the angle that a servo on it was last sent to. */
  pin(name: PinName): { level: number; servoAngle: number } {
    const pin = this.machine?.hardware.edgeConnectorState.getPin(pinId(name));
    return { level: Number(pin?.value ?? 0), servoAngle: Number(pin?.servoAngle ?? 0) };
  }

  /** Sends text to the program's serial port. No time passes. */
  sendSerial(text: string): void {
    this.act((machine) => machine?.receiveSerial(text));
  }

  // A program that has crashed stays stopped until reset, like a board that shows a panic code.
  private act(action?: (machine: Machine | undefined) => void): void {
    this.machine?.sense();
    if (!this.crash) action?.(this.machine);
    this.observe(this.time);
    if (this.crash) throw this.crash;
  }

  private newButtons(): SampledButtons {
    return new SampledButtons(this.clock, {
      raise: (source, value) => this.machine?.raise(source, value),
      hasListener: (source) => this.machine?.hasListener(source) ?? false,
    });
  }

  private powerOn(): void {
    const { clock, history, sensors, serialNumber, flash, pinLevels, transmit } = this;
    const machine = new Machine(this.code, {
      ...{ clock, history, sensors, serialNumber, flash, pinLevels, transmit },
      time: () => this.time,
      random: () => this.dice.between(0, 2 ** 32 - 1) / 2 ** 32,
      isPressed: (id) => this.buttons.isPressed(id),
      onCrash: (error) => (this.crash = crashOf(error, this.time)),
      onRestart: () => {
        history.addRestart(this.time);
        this.machine = undefined;
        clock.after(RESTART_MS, () => this.powerOn(), this.owner);
      },
    });
    this.machine = machine;
    machine.start();
  }
}
