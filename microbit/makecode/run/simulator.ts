// MakeCode's simulator, with no browser. Only the parts that we use are described here.
import PromisePolyfill from "promise-polyfill";
import { loadAssets } from "../assets";
import { isolate } from "../script";

/** One of the simulator's functions that a compiled program calls. It can be given anything. */
export type Shim = (...args: never[]) => unknown;

/** Shims by namespace and name, such as `basic.showString`. */
export type Shims = Record<string, Record<string, Shim>>;

/** Runs a function of the program as far as it can, and gives the frame to go on with. */
export type Step = (frame: CallFrame) => unknown;

/** Acts on the simulator after `ms`. */
export type Later = (action: () => void, ms: number) => unknown;

/** A call under way in the program. */
export interface CallFrame {
  fn: Step;
  r0: unknown;
  retval: unknown;
  /** The call that made this one. */
  parent?: CallFrame;
  /** The number of the statement that it has reached. A call of MakeCode's libraries has none. */
  lastBrkId?: number;
}

/** A picture as the simulator holds it. */
export interface Image {
  width: number;
  /** Row after row. */
  data: number[];
  get(x: number, y: number): number | undefined;
}

/** `frame` draws each `interval` ms until it gives false. */
export interface Animation {
  interval: number;
  frame(): boolean;
  whenDone?(): void;
}

/** What a program sends out of its board. */
export interface Message {
  type: string;
  command?: string;
  id?: unknown;
  eventid?: unknown;
  payload?: { bufferData: ArrayLike<number> };
}

/** The handlers of one event, and the events that wait for them. */
export interface EventQueue {
  handlers: unknown[];
  events: unknown[];
  /** The fibers that wait for the event. */
  awaiters: unknown[];
  /** Whether a handler is running. */
  lock: boolean;
  /** An event is dropped if more than this many wait. */
  max: number;
  push(...event: unknown[]): unknown;
  /** Hands the waiting events to the handlers. */
  poke(): unknown;
}

/** The state of a simulated micro:bit. */
export interface Hardware {
  runOptions: { id: string; storedState: object };
  bus: {
    queues: Record<string, EventQueue | undefined>;
    /** While it is set, the next handler is added to the others, and replaces none. */
    backgroundHandlerFlag: boolean;
    listen(source: number, value: number, ...handler: unknown[]): void;
    queue(source: number, value: number): void;
    start(...key: unknown[]): EventQueue | undefined;
  };
  ledMatrixState: {
    image: Image;
    brigthness: number;
    disabled?: boolean;
    animationQ: { enqueue(animation: Animation): void; cancelAll(): void };
  };
  edgeConnectorState: {
    getPin(id: number): { value: number; servoAngle: number };
  };
  radioState: {
    groupId: number;
    band: number;
    enable: boolean;
    receivePacket(packet: object): void;
  };
  microphoneState: { level: number; setLevel(level: number): void };
  serialState: { writeSerial(text: string): void };
  writeSerial(text: string): void;
  updateView(): void;
}

/** What runs one program from power-on. */
export interface Runtime {
  board: Hardware;
  dead: boolean;
  /** The call that is running, or that ran last. */
  currFrame?: CallFrame;
  /** While it is set, fibers that wake up wait in the list. */
  loopLock: object | null;
  loopLockWaitList: (() => void)[];
  /** Hears what is thrown while `currFrame` runs. */
  errorHandler(error: unknown): void;
  perfStartRuntime(): void;
  perfStopRuntime(): void;
  runFiberAsync(action: unknown, ...args: unknown[]): PromiseLike<unknown>;
  run(): void;
}

/** What the runtime hands to a compiled program. */
export interface Context {
  runtime: Runtime;
  pxsim: object;
  maybeYield(frame: CallFrame, step: number, r0: unknown): boolean;
  buildResume(frame: CallFrame, step: number): (value: unknown) => void;
  mkVTable(table: { iface: object; methods: object }): object;
}

/** One copy of the simulator, with state of its own. */
export interface Simulator {
  Runtime: {
    new (message: { code: (context: Context) => unknown }): Runtime;
    postMessage(message: Message): void;
  };
  /** The one that its shims act on. */
  runtime: Runtime | undefined;
  Embed: { frameid: string };
  U: { delay(ms: number, value?: unknown): PromiseLike<unknown> };
  AudioContextManager: object;
  codal: { music: { __playSoundExpression(notes: string, ...rest: unknown[]): void } };
  Image: new (width: number, data: number[]) => Image;
  RefBuffer: new (data: Uint8Array) => object;
  /** Within a shim that waits, gives the way to go on with its result. */
  getResume(): (value?: unknown) => void;
}

/** The time and the chance that a copy of the simulator lives by. */
export interface World {
  now(): number;
  random(): number;
  setTimeout(action: () => void, ms: number): unknown;
  clearTimeout(timer: never): void;
}

const GLOBALS = [
  ...["Promise", "Math", "Date", "performance"],
  ...["setTimeout", "clearTimeout", "setInterval", "clearInterval"],
] as const;

// The simulator's promises keep their callbacks here, so that we run them and need not wait.
let jobs: (() => void)[] = [];
let onRejection: (error: unknown) => void;
Object.assign(PromisePolyfill, {
  _immediateFn: (job: () => void) => jobs.push(job),
  _unhandledRejectionFn: (error: unknown) => onRejection(error),
});

let create: ReturnType<typeof isolate<(typeof GLOBALS)[number]>> | undefined;

/** Does something to a simulator, and all that follows from it in no time. */
export function settle(action: () => void, onError: (error: unknown) => void): void {
  onRejection = onError;
  jobs = [action];
  try {
    // A job adds others to the end of the list, and the loop goes on to them.
    for (const job of jobs) job();
  } catch (error) {
    onError(error);
  }
}

/** Does something once the fiber that is running has stopped. Only for use within `settle`. */
export function soon(job: () => void): void {
  jobs.push(job);
}

/** A simulator's shims by namespace. */
export function shimsOf(simulator: Simulator): Shims {
  return simulator as unknown as Shims;
}

/** A fresh simulator, which shares nothing with any other. Its script is parsed only once. */
export function newSimulator(world: World): Simulator {
  create ??= isolate(loadAssets().simulator, "pxsim", GLOBALS);
  const { now, random, setTimeout, clearTimeout } = world;
  const setInterval = (action: () => void, ms: number): unknown =>
    setTimeout(() => {
      setInterval(action, ms);
      action();
    }, ms);
  const simulator = create({
    Promise: PromisePolyfill,
    Math: Object.assign(Object.create(Math), { random }),
    Date: class {
      static now = now;
      getTime = now;
    },
    performance: { now },
    setTimeout,
    clearTimeout,
    // The one interval, for idle handlers, lasts as long as the program.
    setInterval,
    clearInterval: undefined,
  }) as Simulator;
  // Every turn of a `forever` waits here. MakeCode's own is an async function, slow once lowered.
  simulator.U.delay = (ms, value) =>
    PromisePolyfill.resolve(value).then(
      (result) => new PromisePolyfill((resolve) => setTimeout(() => resolve(result), ms)),
    );
  return simulator;
}
