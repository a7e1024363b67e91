import type { CrashKind, Fault } from "../board/crash";
import type { Machine, Surroundings } from "../board/engine";
import { RUN_LIMITS } from "../board/limits";
import type { PinName, PinState } from "../board/pins";
import type { Transmission } from "../board/radio";
import { faultIn, faultOf } from "./faults";
import { Idling } from "./idling";
import type { NamedImage } from "./images";
import { Interpreter } from "./interpreter/interpreter";
import type { Value } from "./interpreter/memory";
import { MICROPYTHON_LIMITS } from "./limits";
import { COST, Pace } from "./pace";
import { Alarms } from "./parts/alarms";
import type { Calls, Core } from "./parts/core";
import { Display } from "./parts/display";
import { fileCalls } from "./parts/files";
import { imageCalls } from "./parts/image-work";
import { Inputs } from "./parts/inputs";
import { Serial, Transceiver } from "./parts/links";
import { pictureCalls } from "./parts/pictures";
import { Pins } from "./parts/pins";
import { Speaker } from "./parts/sound";

/** A program that is ready for a board. */
export interface Flashed {
  readonly image: NamedImage;
  readonly files: Readonly<Record<string, string>>;
  /** What its author called main.py. */
  readonly mainName: string;
}

// A program that must stop has this long, and this many times the memory, to say where it was.
const LAST_WORDS_MS = 2000;
const LAST_WORDS_MEMORY = 4;
const STOPPED = Symbol("stopped");

/** One run of a program on MicroPython. */
export class MicroPythonMachine implements Machine {
  private readonly owner = Symbol("micropython");
  private readonly interpreter: Interpreter;
  private readonly pace: Pace;
  private readonly idling = new Idling(() => this.interpreter.stateHash(this.python.globals));
  private readonly display: Display;
  private readonly inputs: Inputs;
  private readonly pins: Pins;
  private readonly serial: Serial;
  private readonly radio: Transceiver;
  /** By their numbers in the image. */
  private readonly functions: (Calls[string] | undefined)[];
  /** The program's globals, and the two functions by which alarms reach it. */
  private python = { globals: 0, schedule: 0, runAlarms: 0 };
  private isResting = false;
  private isStopped = false;
  /** Why it must stop, whatever it catches. Its line is still to come. */
  private doom: Fault | undefined;

  constructor(
    private readonly program: Flashed,
    private readonly around: Surroundings,
  ) {
    const core = this.makeCore();
    this.display = new Display(core);
    this.inputs = new Inputs(core);
    this.pins = new Pins(core);
    this.serial = new Serial(core);
    this.radio = new Transceiver(core);
    const alarms = new Alarms(core, () =>
      this.guarded(() => this.interpreter.callBuiltIn(this.python.schedule, this.python.runAlarms)),
    );
    const parts = [this.display, this.inputs, this.pins, this.serial, this.radio, alarms];
    const calls: Calls = Object.assign(
      { ...pictureCalls, ...imageCalls, ...fileCalls(core, program.files), ...this.ownCalls(core) },
      ...[...parts, new Speaker(core)].map((part) => part.calls),
    );
    this.functions = program.image.names.map((name) => calls[name]);
    this.interpreter = new Interpreter(program.image, {
      lookUp: () => undefined,
      call: (number, values) => this.call(number, values),
      print: (bytes) => (this.doom ? undefined : this.serial.write(bytes)),
      seed: () => Math.floor(around.random() * 2 ** 32),
      mayGrow: (bytes) => this.mayGrow(bytes),
      refuel: () => this.refuel(),
    });
    const { clock, recording } = around;
    this.pace = new Pace(this.interpreter, clock, this.owner, recording, () => this.turn());
  }

  get hasRun(): boolean {
    return this.display.hasChanged;
  }

  set hasRun(hasRun: boolean) {
    this.display.hasChanged = hasRun;
  }

  get scrolling(): string | undefined {
    return this.display.text;
  }

  brightnessAt(x: number, y: number): number {
    return this.display.brightnessAt(x, y);
  }

  start(): void {
    this.inputs.sense();
    this.interpreter.load("_runner.run()");
    this.pace.run();
  }

  stop(): void {
    this.isStopped = true;
    this.around.clock.cancelAll(this.owner);
  }

  raise(source: number, value: number): void {
    this.inputs.raise(source, value);
  }

  // MicroPython has no handlers, so the buttons are never paired.
  hasListener(): boolean {
    return false;
  }

  sense(): void {
    this.inputs.sense();
  }

  setPin(name: PinName): void {
    this.pins.drive(name);
  }

  pin(name: PinName): PinState {
    return this.pins.stateOf(name);
  }

  receive(transmission: Transmission): void {
    this.radio.receive(transmission);
  }

  receiveSerial(text: string): void {
    this.serial.receive(text);
  }

  private makeCore(): Core {
    const { around, owner, idling } = this;
    const { clock } = around;
    const start = Math.floor(clock.now);
    return {
      around,
      now: () => this.pace.now - start,
      at: (time, action) => clock.after(start + time - Math.floor(clock.now), action, owner),
      spend: (ms) => this.pace.spend(ms),
      wait: (until = Infinity) => {
        this.pace.wait(start + until);
        return true;
      },
      wake: () => this.pace.wake(true),
      stir: () => {
        idling.reset();
        if (this.isResting) this.pace.wake(false);
      },
      readsTime: () => idling.readsTime(),
    };
  }

  private ownCalls(core: Core): Calls {
    const { around } = this;
    return {
      started: (globals: number, schedule: number, runAlarms: number) => {
        this.python = { globals, schedule, runAlarms };
      },
      now_ms: () => {
        core.readsTime();
        return Math.floor(core.now());
      },
      now_us: () => {
        core.readsTime();
        return Math.floor(core.now() * 1000) % 2 ** 30;
      },
      wait_until: (time: number) => {
        core.stir();
        return time > core.now() && core.wait(time);
      },
      wait_for_ever: () => core.wait(),
      spend_us: (us: number) => this.pace.rest(us > 0 ? us / 1000 : 0),
      serial_number: () => around.serialNumber,
      max_alarms: () => RUN_LIMITS.fibers,
      restart: () => around.restart(),
      must_stop: (kind: CrashKind, reason: string) => {
        const isKnown = ["panic", "unsupported", "fibers"].includes(kind);
        this.mustStop({ kind: isKnown ? kind : "error", reason: String(reason) });
      },
      failed: (traceback: string) => this.crash({ ...faultIn(traceback), ...this.doom }),
    };
  }

  private call(number: number, values: Value[]): Value {
    const { pace, doom } = this;
    if (doom && this.program.image.names[number] !== "failed") this.crash(doom);
    const result = this.isStopped ? undefined : this.functions[number]?.(...(values as never[]));
    if (this.isStopped) throw STOPPED;
    if (this.doom || pace.isWaiting) return result ?? undefined;
    pace.spend(COST.call);
    const rest = this.idling.afterCall();
    if (rest > 0) pace.rest(rest);
    this.isResting = pace.isWaiting;
    return result ?? undefined;
  }

  private turn(): boolean {
    this.isResting = false;
    this.guarded(() => {
      if (!this.interpreter.resume()) this.stop();
      if (this.doom) this.crash(this.doom);
    });
    return !this.isStopped;
  }

  private refuel(): boolean {
    if (this.doom || !this.pace.skipPause()) return false;
    this.isResting = false;
    return true;
  }

  private guarded(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (error !== STOPPED) this.crash(this.doom ?? faultOf(error, this.interpreter));
    }
  }

  private mayGrow(bytes: number): boolean {
    const { memoryBytes } = MICROPYTHON_LIMITS;
    if (bytes > memoryBytes && !this.doom) {
      this.mustStop({ kind: "memory", reason: "MemoryError" });
      this.interpreter.interrupt();
    }
    return bytes <= LAST_WORDS_MEMORY * memoryBytes;
  }

  private mustStop(fault: Fault): void {
    this.doom = fault;
    this.pace.extendTurn(LAST_WORDS_MS);
  }

  private crash({ place, ...fault }: Fault): void {
    if (this.isStopped) return;
    this.stop();
    const file = place?.file === "main.py" ? this.program.mainName : place?.file;
    this.around.crash(place && file ? { ...fault, place: { ...place, file } } : fault);
  }
}
