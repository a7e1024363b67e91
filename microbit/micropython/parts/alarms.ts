import type { Timer } from "../../board/clock";
import type { Calls, Core } from "./core";

/** What Python does while the program goes on: `run_every`, and animations that do not wait. */
export class Alarms {
  private readonly timers = new Map<number, Timer>();
  private readonly due = new Set<number>();
  /** Whether Python has been asked to run what is due, and has not finished. */
  private isAsked = false;

  readonly calls: Calls = {
    set_alarm: (id: number, time: number) => {
      this.core.around.clock.cancel(this.timers.get(id));
      this.due.delete(id);
      this.timers.set(
        id,
        this.core.at(time, () => this.ring(id)),
      );
    },
    next_alarm: () => {
      const [id] = this.due;
      if (id === undefined) this.isAsked = false;
      else this.due.delete(id);
      return id;
    },
  };

  /** `ask` has Python run what is due, between two of the program's bytecodes. */
  constructor(
    private readonly core: Core,
    private readonly ask: () => void,
  ) {}

  private ring(id: number): void {
    this.due.add(id);
    if (this.isAsked) return;
    this.isAsked = true;
    this.ask();
    this.core.stir();
    this.core.wake();
  }
}
