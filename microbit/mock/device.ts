import type { Surroundings } from "../board/engine";
import type { Display } from "./display";
import type { EventBus } from "./events";
import type { Scheduler } from "./scheduler";

/** The parts of a powered board, which MakeCode's calls act on. */
export interface Device extends Surroundings {
  scheduler: Scheduler;
  events: EventBus;
  display: Display;
}
