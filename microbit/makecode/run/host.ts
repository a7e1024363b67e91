// The copy of the simulator that a board runs in. A fresh one for each would make marking half as
// long again, as JavaScript's engine learns its objects all over. Nearly all of a board's state is
// in its own runtime, so boards take turns in one copy.
import type { Code } from "./code";
import { newSimulator, type Message, type Runtime, type Simulator, type World } from "./simulator";

/** The parts of the simulator that keep state outside the runtime. To call one takes a fresh copy. */
const KEEP_STATE = [
  "flashlog",
  "settings",
  "record",
  "samples",
  "__playSoundExpression",
  "getConfig",
  "programName",
];

/** One board, as the simulator needs to know it. */
export interface Guest extends World {
  readonly id: string;
  onMessage(message: Message): void;
}

/** A copy of the simulator, and the board whose turn it is. */
export class Host {
  readonly simulator: Simulator;

  constructor(private guest: Guest) {
    this.simulator = newSimulator({
      now: () => this.guest.now(),
      random: () => this.guest.random(),
      setTimeout: (action, ms) => this.guest.setTimeout(action, ms),
      clearTimeout: (timer) => this.guest.clearTimeout(timer),
    });
    this.simulator.Runtime.postMessage = (message) => this.guest.onMessage(message);
  }

  /** Gives a board its turn. It has no runtime while that is being made. */
  serve(guest: Guest, runtime?: Runtime): void {
    this.guest = guest;
    this.simulator.runtime = runtime;
    this.simulator.Embed.frameid = guest.id;
  }
}

let shared: Host | undefined;

/** The host of a new board of this program, whose turn it then is. */
export function hostFor({ words }: Code, guest: Guest): Host {
  const needsItsOwn = KEEP_STATE.some((word) => words.has(word));
  const host = needsItsOwn ? new Host(guest) : (shared ??= new Host(guest));
  host.serve(guest);
  return host;
}
