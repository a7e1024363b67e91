// One run of a program in the simulator, from power-on to a reset or a crash.
import type { Engine, Machine, Surroundings } from "../../board/engine";
import { pinId, type PinLevel, type PinName, type PinState } from "../../board/pins";
import type { Transmission } from "../../board/radio";
import { hasListener, mendBus } from "./bus";
import type { Code } from "./code";
import { Display } from "./display";
import { faultOf } from "./fault";
import { hostFor, type Guest, type Host } from "./host";
import { Fibers } from "./fibers";
import { chargeFor, guarded } from "./guard";
import { COST, Meter } from "./meter";
import { Pins } from "./pins";
import { SERIAL_EVENT, SerialInput } from "./serial";
import { replacedShims } from "./shims";
import { settle, type Context, type Hardware, type Message } from "./simulator";
import type { CallFrame, Runtime, Step } from "./simulator";

const PACKET_BYTES = 32;
const SIGNAL_STRENGTH = -75;

/** Runs compiled code in MakeCode's simulator. */
export function makeCodeEngine(code: Code): Engine {
  return (around) => new MakeCodeMachine(code, around);
}

class MakeCodeMachine implements Machine {
  hasRun = true;
  private readonly hardware: Hardware;
  private readonly pins: Pins;
  private readonly display: Display;
  private readonly meter: Meter;
  private readonly guest: Guest;
  private readonly host: Host;
  private readonly runtime: Runtime;
  private readonly fibers: Fibers;
  private readonly owner = Symbol("machine");
  private readonly serialInput = new SerialInput();

  constructor(
    private readonly code: Code,
    private readonly around: Surroundings,
  ) {
    const { clock } = around;
    this.meter = new Meter(clock, around.recording);
    this.guest = {
      id: `b${around.serialNumber}`,
      onMessage: (message) => this.onMessage(message),
      now: () => Math.floor(clock.now),
      random: around.random,
      setTimeout: (action, ms) => this.later(action, ms),
      clearTimeout: (timer) => clock.cancel(timer),
    };
    this.host = hostFor(code, this.guest);
    // The runtime passes its code through `eval`, which leaves a function as it is.
    // The program is linked at its first step, since its shims need the hardware.
    const start =
      (context: Context): Step =>
      (frame) => {
        frame.fn = this.link(context);
        return frame;
      };
    this.runtime = new this.host.simulator.Runtime({ code: start });
    this.hardware = this.runtime.board;
    const later = this.later.bind(this);
    this.fibers = new Fibers(this.runtime, this.meter, later);
    this.pins = new Pins(this.hardware, around);
    this.display = new Display(this.hardware.ledMatrixState, later, (shown) =>
      around.recording.addShown(shown(around.time())),
    );
    this.connect();
  }

  get scrolling(): string | undefined {
    return this.display.scrolling;
  }

  brightnessAt(x: number, y: number): number {
    return this.display.brightnessAt(x, y);
  }

  start(): void {
    this.sense();
    this.enter(() => this.runtime.run());
  }

  // The simulator's microphone keeps the program's thresholds, and raises "loud" and "quiet".
  sense(): void {
    const { soundLevel } = this.around.sensors;
    const { microphoneState } = this.hardware;
    if (microphoneState.level !== soundLevel)
      this.enter(() => microphoneState.setLevel(soundLevel));
  }

  stop(): void {
    this.runtime.dead = true;
    this.around.clock.cancelAll(this.owner);
  }

  /** Acts on the simulator, and runs the program as far as that takes it. */
  private enter(action: () => void): void {
    if (this.runtime.dead) return;
    this.hasRun = true;
    this.host.serve(this.guest, this.runtime);
    settle(action, this.crash);
  }

  /** Ends the run, at the author's own line if one of the program's calls is at fault. */
  private readonly crash = (error: unknown, call?: CallFrame): void => {
    if (this.runtime.dead) return;
    while (call && !call.lastBrkId) call = call.parent;
    const place = call?.lastBrkId ? this.code.placeOf?.(call.lastBrkId) : undefined;
    this.around.crash({ ...faultOf(error), place });
  };

  /** Acts on the simulator after `ms`, unless the run has ended by then. */
  private later(action: () => void, ms: number): unknown {
    if (this.runtime.dead) return undefined;
    return this.around.clock.after(ms, () => this.enter(action), this.owner);
  }

  raise(source: number, value: number): void {
    this.enter(() => this.hardware.bus.queue(source, value));
  }

  hasListener(source: number): boolean {
    return hasListener(this.hardware.bus, source);
  }

  setPin(name: PinName, level: PinLevel, lastEdge: number): void {
    this.enter(() => this.pins.change(pinId(name), level, lastEdge));
  }

  pin(name: PinName): PinState {
    const { value, servoAngle } = this.hardware.edgeConnectorState.getPin(pinId(name));
    return { level: Number(value ?? 0), servoAngle: Number(servoAngle ?? 0) };
  }

  /** Hears another board, if the radio is on and tuned to it. */
  receive(transmission: Transmission): void {
    const { radioState } = this.hardware;
    const { group, band } = transmission;
    if (!radioState.enable || group !== radioState.groupId || band !== radioState.band) return;
    if ("event" in transmission)
      return this.raise(transmission.event.source, transmission.event.value);
    const payload = { groupId: group, bufferData: Uint8Array.from(transmission.bytes) };
    this.enter(() => radioState.receivePacket({ rssi: SIGNAL_STRENGTH, payload }));
  }

  receiveSerial(text: string): void {
    this.enter(() => {
      const delimiters = this.serialInput.receive(text);
      for (let n = 0; n < delimiters; n++)
        this.hardware.bus.queue(SERIAL_EVENT.source, SERIAL_EVENT.value);
    });
  }

  private connect(): void {
    const { runtime, hardware, meter, around } = this;
    runtime.errorHandler = (error) => this.crash(error, runtime.currFrame);
    runtime.perfStartRuntime = runtime.perfStopRuntime = hardware.updateView = () => undefined;
    hardware.runOptions = { id: "run", storedState: around.flash };
    hardware.writeSerial = hardware.serialState.writeSerial = (text) => this.write(String(text));
    meter.roots.add(runtime);
    mendBus(hardware.bus);
  }

  private link(context: Context): Step {
    const { code, meter, around } = this;
    const shims = replacedShims(this.host.simulator, meter, {
      around,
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
    this.around.recording.addSerial(this.around.time(), text);
  }

  private onMessage({ type, command, payload, id, eventid }: Message): void {
    if (command === "restart") {
      this.around.restart();
    } else if (payload || type === "eventbus") {
      this.meter.spend(COST.fiber);
      const { groupId: group, band } = this.hardware.radioState;
      const content = payload
        ? { bytes: [...Uint8Array.from(payload.bufferData).slice(0, PACKET_BYTES)] }
        : { event: { source: Number(id), value: Number(eventid) } };
      this.around.transmit({ group, band, ...content });
    }
  }
}
