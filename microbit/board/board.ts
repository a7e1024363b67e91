import { hashSeed, SeededDice, type Dice } from "../../common/dice";
import { Accelerometer } from "./accelerometer";
import { GAP_MS, PRESS_MS, type ButtonName } from "./buttons";
import { TICK_MS, type Clock } from "./clock";
import { Crash } from "./crash";
import type { Engine } from "./engine";
import { GESTURE_ID, GESTURES, type Bus, type GestureName, type TouchName } from "./events";
import { nextLevel, pinId, type PinLevel, type PinName } from "./pins";
import { Radio, type Transmission } from "./radio";
import { BoardReadings } from "./readings";
import { Recording, type Listeners } from "./recording";
import { SampledButtons } from "./sampled-buttons";
import { restingSensors, type Sensors } from "./sensors";
import { Touches } from "./touches";

/** How a board is set up. The listeners hear everything from power-on. */
export interface BootOptions extends Listeners {
  /** The same seed and the same actions give the same run. */
  seed?: string | number;
  /** Where the random numbers come from, in place of the seed. */
  dice?: Dice;
  /** Boards that are given the same radio hear each other, and share one clock. */
  radio?: Radio;
  /** What the sensors read from power-on, if the board is not flat on a desk. */
  sensors?: Partial<Sensors>;
}

// How long the board is dark when its program restarts it.
const RESTART_MS = 100;

/**
 * A micro:bit on a virtual clock, whatever engine runs its program. Nothing happens between two
 * calls. Once its program has crashed, they throw the `Crash`.
 */
export class Board extends BoardReadings {
  /** What the sensors read; change them at will. */
  readonly sensors: Sensors;
  /** Why the program stopped, if it has. */
  crash: Crash | undefined;
  /** @internal */
  readonly clock: Clock;

  private readonly dice: Dice;
  private readonly serialNumber: number;
  private readonly send: (transmission: Transmission) => void;
  private readonly owner = Symbol("board");
  private readonly flash = {};
  private readonly pinLevels = new Map<PinName, PinLevel>();
  private readonly accelerometer: Accelerometer;
  private readonly touches: Touches;
  private buttons: SampledButtons;
  private readonly bus: Bus = {
    raise: (source, value) => this.running?.raise(source, value),
    hasListener: (source) => this.running?.hasListener(source) ?? false,
  };

  /** Powers on, and runs the program until it first waits. If it crashes, `crash` says so. */
  constructor(
    private readonly engine: Engine,
    private readonly options: BootOptions = {},
  ) {
    super();
    const seed = String(options.seed ?? "");
    const radio = options.radio ?? new Radio();
    const { place, send } = radio.join((transmission) => this.running?.receive?.(transmission));
    this.clock = radio.clock;
    this.send = send;
    this.dice = options.dice ?? new SeededDice(hashSeed(seed));
    this.serialNumber = new SeededDice(hashSeed(`${seed} ${place}`)).between(1e8, 2e9);
    this.sensors = { ...restingSensors(), ...options.sensors };
    this.accelerometer = new Accelerometer(this.sensors, this.clock, (gesture) =>
      this.bus.raise(GESTURE_ID, GESTURES[gesture]),
    );
    this.touches = new Touches(this.clock, this.bus);
    this.buttons = new SampledButtons(this.clock, this.bus);
    this.clock.watch({
      beforeAdvance: () => this.sense(),
      afterMoment: () => this.observe(this.time),
      hasNews: () => this.machine?.hasRun !== false || this.recording.hasUntold,
    });
    this.startAfresh();
  }

  /** Milliseconds since power-on or `reset`. They go on through the program's own restarts. */
  get time(): number {
    return this.clock.now - this.recording.since;
  }

  /** The reset button. The random numbers go on, so the next run differs as on a real board. */
  reset(): void {
    this.startAfresh();
    if (this.crash) throw this.crash;
  }

  /** Lets `ms` of the board's time pass. */
  advance(ms: number): void {
    this.act(() => this.crash ?? this.clock.advance(ms));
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

  /** Tilts the board, which stays so, or starts a shake or another jolt of `ms`. No time passes. */
  gesture(name: GestureName, ms?: number): void {
    this.act(() => this.accelerometer.perform(name, ms));
  }

  /** Changes what some sensors read. No time passes. */
  setSensors(sensors: Partial<Sensors>): void {
    Object.assign(this.sensors, sensors);
    this.act();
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
    this.act(() => this.touches.down(name));
  }

  /** Lifts that finger, which makes a click unless the touch is cancelled. No time passes. */
  touchUp(name: TouchName, { isCancelled = false } = {}): void {
    this.act(() => this.touches.up(name, isCancelled));
  }

  /** Puts a level on a pin, from 0 to 1023. A digital read gives 1 above 100. No time passes. */
  setPin(name: PinName, level: number): void {
    pinId(name);
    const old = this.pinLevels.get(name);
    const next = nextLevel(old, level, this.clock.now);
    this.pinLevels.set(name, next);
    this.act(() => this.running?.setPin?.(name, next, old?.since ?? this.recording.since));
  }

  /** Sends text to the program's serial port. No time passes. */
  sendSerial(text: string): void {
    this.act(() => this.running?.receiveSerial?.(text));
  }

  // A program that has crashed stays stopped until reset, like a board that shows a panic code.
  private get running(): typeof this.machine {
    return this.crash ? undefined : this.machine;
  }

  private act(action?: () => void): void {
    this.sense();
    action?.();
    this.observe(this.time);
    if (this.crash) throw this.crash;
  }

  private sense(): void {
    this.running?.sense?.();
    this.accelerometer.sense();
  }

  private startAfresh(): void {
    const { clock } = this;
    this.running?.stop();
    this.machine = undefined;
    this.sense();
    clock.cancelAll(this.owner);
    this.recording = new Recording(clock.now, this.options);
    this.crash = undefined;
    this.buttons.stop();
    this.buttons = new SampledButtons(clock, this.bus);
    this.powerOn();
    this.observe(this.time);
  }

  private powerOn(): void {
    const { clock, recording, sensors, accelerometer, serialNumber, flash, pinLevels } = this;
    this.machine = this.engine({
      ...{ clock, recording, sensors, accelerometer, serialNumber, flash, pinLevels },
      time: () => this.time,
      random: () => this.dice.between(0, 2 ** 32 - 1) / 2 ** 32,
      isPressed: (id) => this.buttons.isPressed(id) || this.touches.isPressed(id),
      transmit: (transmission) => {
        recording.addTransmission(this.time, transmission);
        this.send(transmission);
      },
      restart: () => {
        this.running?.stop();
        this.machine = undefined;
        recording.addRestart(this.time);
        clock.after(RESTART_MS, () => this.powerOn(), this.owner);
      },
      crash: (fault, advice) => {
        this.running?.stop();
        this.crash ??= new Crash(fault, this.time, advice);
      },
    });
    this.machine.start();
  }
}
