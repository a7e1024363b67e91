// One run of a program in its own copy of the simulator, from power-on to a reset or a crash.
import type { Sensors } from "../../board/device";
import { GESTURES } from "../../board/events";
import type { Clock } from "./clock";
import type { Code } from "./code";
import { Display } from "./display";
import { Fibers } from "./fibers";
import { chargeFor, guarded } from "./guard";
import type { History } from "./history";
import { applySensors } from "./inputs";
import { COST, Meter } from "./meter";
import { Pins, type PinLevel } from "./pins";
import type { Transmission } from "./radio";
import { SERIAL_EVENT, SerialInput } from "./serial";
import { replacedShims } from "./shims";
import { newSimulator, settle, type Context, type Hardware, type Message } from "./simulator";
import type { Runtime, Simulator, Step } from "./simulator";

/** What outlasts a run: the board around it. */
export interface Surroundings {
  clock: Clock;
  history: History;
  sensors: Sensors;
  serialNumber: number;
  /** What the `settings` extension keeps in flash. */
  flash: object;
  pinLevels: ReadonlyMap<number, PinLevel>;
  time(): number;
  random(): number;
  isPressed(button: number): boolean;
  transmit(transmission: Transmission): void;
  onRestart(): void;
  onCrash(error: unknown): void;
}

// As on a real board. The simulator's own queues are shorter.
const WAITING_EVENTS = 10;
const PACKET_BYTES = 32;
const SIGNAL_STRENGTH = -75;
const JOLT_MS = 500;

/** A powered micro:bit. Nothing runs until `start`. */
export class Machine {
  readonly hardware: Hardware;
  readonly pins: Pins;
  readonly display: Display;
  /** Whether the program has run since this was last cleared. */
  hasRun = true;
  private readonly meter: Meter;
  private readonly simulator: Simulator;
  private readonly runtime: Runtime;
  private readonly fibers: Fibers;
  private readonly owner = Symbol("machine");
  private readonly serialInput = new SerialInput();

  constructor(
    code: Code,
    private readonly around: Surroundings,
  ) {
    const { clock } = around;
    this.meter = new Meter(clock, around.history);
    this.simulator = newSimulator({
      now: () => Math.floor(clock.now),
      random: around.random,
      setTimeout: (action, ms) => this.later(action, ms),
      clearTimeout: (timer) => clock.cancel(timer),
    });
    this.simulator.Embed.frameid = `b${around.serialNumber}`;
    this.simulator.Runtime.postMessage = (message) => this.onMessage(message);
    // The runtime passes its code through `eval`, which leaves a function as it is.
    // The program is linked at its first step, since its shims need the hardware.
    const start =
      (context: Context): Step =>
      (frame) => {
        frame.fn = this.link(code, context);
        return frame;
      };
    this.runtime = new this.simulator.Runtime({ code: start });
    this.hardware = this.runtime.board;
    const later = this.later.bind(this);
    this.fibers = new Fibers(this.runtime, this.meter, later);
    this.pins = new Pins(this.hardware, around.pinLevels);
    this.display = new Display(this.hardware.ledMatrixState, later, (shown) =>
      around.history.addShown(shown(around.time())),
    );
    this.connect();
  }

  /** Runs the program until it first waits. */
  start(): void {
    this.sense();
    this.enter(() => this.runtime.run());
  }

  /** Takes in what the sensors read now. A change of sound can raise an event. */
  sense(): void {
    const { sensors } = this.around;
    const { microphoneState } = this.hardware;
    applySensors(this.hardware, sensors);
    if (microphoneState.level === sensors.soundLevel) return;
    this.enter(() => microphoneState.setLevel(sensors.soundLevel));
  }

  /** Ends the run. */
  stop(): void {
    this.runtime.dead = true;
    this.around.clock.cancelAll(this.owner);
  }

  /** Acts on the simulator, and runs the program as far as that takes it. */
  enter(action: () => void): void {
    if (this.runtime.dead) return;
    this.hasRun = true;
    settle(action, this.runtime.errorHandler);
  }

  /** Acts on the simulator after `ms`, unless the run has ended by then. */
  private later(action: () => void, ms: number): unknown {
    if (this.runtime.dead) return undefined;
    return this.around.clock.after(ms, () => this.enter(action), this.owner);
  }

  /** Puts an event on the message bus. */
  raise(source: number, value: number): void {
    this.enter(() => this.hardware.bus.queue(source, value));
  }

  /** Makes the accelerometer report a gesture. A tilt stays until the next one, and a jolt does not. */
  gesture(gesture: number): void {
    const { accelerometer } = this.hardware.accelerometerState;
    this.enter(() => accelerometer.forceGesture(gesture));
    if (gesture < GESTURES.FreeFall) return;
    this.later(() => {
      if (accelerometer.lastGesture === gesture) accelerometer.lastGesture = 0;
    }, JOLT_MS);
  }

  /** Whether the program has a handler for anything that this source reports. */
  hasListener(source: number): boolean {
    return Object.entries(this.hardware.bus.queues).some(
      ([key, { handlers }]) => key.split(":")[1] === String(source) && handlers.length > 0,
    );
  }

  /** Hears another board, if the radio is on and tuned to it. */
  receive(transmission: Transmission): void {
    const { radioState } = this.hardware;
    const { group, band } = transmission;
    if (!radioState.enable || group !== radioState.groupId || band !== radioState.band) return;
    if ("event" in transmission)
      return this.raise(transmission.event.source, transmission.event.value);
    const payload = { groupId: group, bufferData: transmission.bytes };
    this.enter(() => radioState.receivePacket({ rssi: SIGNAL_STRENGTH, payload }));
  }

  /** Takes in text on the serial port. */
  receiveSerial(text: string): void {
    this.enter(() => {
      const delimiters = this.serialInput.receive(text);
      for (let n = 0; n < delimiters; n++)
        this.hardware.bus.queue(SERIAL_EVENT.source, SERIAL_EVENT.value);
    });
  }

  private connect(): void {
    const { runtime, hardware, meter, around } = this;
    runtime.errorHandler = (error) => {
      if (runtime.dead) return;
      this.stop();
      around.onCrash(error);
    };
    runtime.perfStartRuntime = runtime.perfStopRuntime = hardware.updateView = () => undefined;
    hardware.runOptions = { id: "run", storedState: around.flash };
    hardware.writeSerial = hardware.serialState.writeSerial = (text) => this.write(String(text));
    meter.roots.add(runtime);

    const { bus } = hardware;
    const queueOf = bus.start.bind(bus);
    bus.start = (...key) => {
      const queue = queueOf(...key);
      if (queue) queue.max = WAITING_EVENTS - 1;
      return queue;
    };
  }

  private link(code: Code, context: Context): Step {
    const { meter, around } = this;
    const shims = replacedShims(this.simulator, meter, {
      ...around,
      display: this.display,
      serialInput: this.serialInput,
      fibers: this.fibers,
      pins: this.pins,
      later: (action, ms) => this.later(action, ms),
      write: (text) => this.write(text),
    });
    return code.link({
      ...guarded(context, code.words, shims, meter),
      maybeYield: this.fibers.maybeYield(context),
      onSum: (sum) => typeof sum === "string" && chargeFor(sum, meter),
      onStretch: () => meter.spend(COST.step),
    });
  }

  private write(text: string): void {
    this.meter.spend(text.length * COST.serialCharacter);
    this.around.history.addSerial(text);
  }

  private onMessage({ type, command, payload, id, eventid }: Message): void {
    if (command === "restart") {
      this.stop();
      this.around.onRestart();
    } else if (payload || type === "eventbus") {
      this.meter.spend(COST.fiber);
      const { groupId: group, band } = this.hardware.radioState;
      const content = payload
        ? { bytes: Uint8Array.from(payload.bufferData).slice(0, PACKET_BYTES) }
        : { event: { source: Number(id), value: Number(eventid) } };
      this.around.transmit({ group, band, ...content });
    }
  }
}
