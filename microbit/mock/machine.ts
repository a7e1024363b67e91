import { TICK_MS } from "../board/clock";
import type { Machine, Surroundings } from "../board/engine";
import { ProgramError } from "../board/errors";
import { Display } from "./display";
import { NotModelled } from "./errors";
import { EventBus } from "./events";
import { Hooks, onStart } from "./program";
import { Scheduler } from "./scheduler";

/** One run of a program on a model of the V1's runtime. */
export class MockMachine implements Machine {
  hasRun = true;
  private readonly scheduler = new Scheduler();
  private readonly events = new EventBus(this.scheduler);
  private readonly display: Display;
  private readonly hooks: Hooks;
  private readonly owner = Symbol("mock");

  /** Takes the text that `compileProgram` gives. */
  constructor(
    compiled: string,
    private readonly around: Surroundings,
  ) {
    const { scheduler, events } = this;
    this.display = new Display(scheduler, (shown) => around.recording.addShown(shown));
    const device = { ...around, scheduler, events, display: this.display };
    this.hooks = new Hooks(device);
    scheduler.spawn(onStart(compiled, device, this.hooks));
  }

  get scrolling(): string | undefined {
    return this.display.animation?.text;
  }

  brightnessAt(x: number, y: number): number {
    return this.display.brightnessAt(x, y);
  }

  start(): void {
    const tick = (): void => {
      this.scheduler.tick();
      this.start();
    };
    this.around.clock.after(TICK_MS, tick, this.owner);
    this.run();
  }

  stop(): void {
    this.around.clock.cancelAll(this.owner);
  }

  raise(source: number, value: number): void {
    this.events.raise(source, value);
    this.run();
  }

  hasListener(source: number): boolean {
    return this.events.hasListener(source);
  }

  private run(): void {
    try {
      if (this.scheduler.runReadyFibers()) this.hasRun = true;
    } catch (error) {
      this.hasRun = true;
      const place = { file: "main.ts", line: this.hooks.line };
      if (error instanceof NotModelled) {
        const advice = "Run this program with recre/makecode.";
        return this.around.crash({ kind: "unsupported", reason: error.part, place }, advice);
      }
      const reason = error instanceof ProgramError ? error.message : String(error);
      this.around.crash({ kind: "error", reason, place });
    }
  }
}
