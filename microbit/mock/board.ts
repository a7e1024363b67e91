import { hashSeed, SeededDice } from "../../common/dice";
import { BaseBoard } from "../board/base";
import { Buttons, type ButtonName } from "../board/buttons";
import type { BoardOptions, Device, Sensors, Tone } from "../board/device";
import { Display, nameShown, type Shown } from "../board/display";
import { ProgramError } from "../board/errors";
import { EventBus, GESTURE_ID, gestureNumber, type GestureName } from "../board/events";
import { Hooks, onStart } from "./program";
import { Scheduler, TICK_MS } from "../board/scheduler";

export type { BoardOptions, ButtonName, GestureName, Sensors, Shown, Tone };

/** A micro:bit V1 on a virtual clock. Nothing happens between two calls of its methods. */
export class VirtualBoard extends BaseBoard {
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
    super();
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
    return this.device.display.animation?.text || nameShown(this.screen, this.shown.at(-1));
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
    this.device.events.raise(GESTURE_ID, gestureNumber(name));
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
