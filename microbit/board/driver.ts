import { isButton, type Action, type Contact, type TimedAction } from "./action";
import { Board, type BootOptions } from "./board";
import { GAP_MS, PRESS_MS } from "./buttons";
import type { Clock } from "./clock";
import { Crash } from "./crash";
import { HISTORY_LENGTH } from "./limits";
import type { Program } from "./program";
import { Radio } from "./radio";
import type { Listeners } from "./recording";
import { POSTURES } from "./sensors";

/** How a driver sets its boards up. */
export interface DriverOptions extends Pick<BootOptions, "seed" | "dice" | "sensors"> {
  /** How many boards run the program, on one radio. One, if this is left out. */
  boards?: number;
  /** The listeners of each board, by its place from 0. */
  listen?(board: number): Listeners;
}

/**
 * Plays boards by actions, in step. It never throws a crash: that board stays as it was, with its
 * `crash` set, until it is reset, and time goes on. What each gave out is in its `recording`.
 */
export class Driver {
  /** What was done to the boards, in order. The times stand for the waits. */
  readonly actions: TimedAction[] = [];
  private readonly clock: Clock;

  /** Takes boards that are on, and on one radio if they are several. */
  constructor(readonly boards: readonly [Board, ...Board[]]) {
    this.clock = boards[0].clock;
  }

  /** Powers on fresh boards. Each has random numbers of its own, the first those of the seed. */
  static boot({ engine }: Pick<Program, "engine">, options: DriverOptions = {}): Driver {
    const { seed = "", dice, sensors, boards = 1, listen } = options;
    const radio = new Radio();
    const powerOn = (place: number): Board =>
      new Board(engine, {
        ...listen?.(place),
        seed: place === 0 ? seed : `${seed} on board ${place}`,
        dice,
        sensors: sensors && structuredClone(sensors),
        radio,
      });
    const first = powerOn(0);
    return new Driver([first, ...Array.from({ length: boards - 1 }, (_, n) => powerOn(n + 1))]);
  }

  /** Milliseconds since the boards were first powered on. They go on through a reset. */
  get time(): number {
    return this.clock.now;
  }

  /** The crash of the first board that has one. */
  get crash(): Crash | undefined {
    return this.boards.find((board) => board.crash)?.crash;
  }

  /** The board at a place, from 0. Throws if there is none. */
  board(place = 0): Board {
    const board = this.boards[place];
    if (!board) throw new RangeError(`there is no board ${place}`);
    return board;
  }

  /** Lets `ms` pass on every board. */
  wait(ms: number): void {
    this.clock.advance(ms);
  }

  /** Carries out an action. */
  apply(action: Action): void {
    if (action.type === "wait") return this.wait(action.ms);
    const board = this.board(action.board);
    const { actions } = this;
    actions.push({ ...action, at: this.time });
    if (actions.length > 2 * HISTORY_LENGTH) actions.splice(0, HISTORY_LENGTH);
    if (action.type !== "press") return perform(board, action);
    perform(board, { type: "down", contact: action.contact });
    this.wait(action.hold ?? PRESS_MS);
    perform(board, { type: "up", contact: action.contact });
    this.wait(GAP_MS);
  }
}

/** An action that takes no time. */
type Instant = Exclude<Action, { type: "press" | "wait" }>;

function perform(board: Board, action: Instant): void {
  try {
    call(board, action);
  } catch (error) {
    if (!(error instanceof Crash)) throw error;
  }
}

function call(board: Board, action: Instant): void {
  switch (action.type) {
    case "down":
    case "up":
    case "cancel":
      return moveFinger(board, action.contact, action.type);
    case "gesture":
      if (action.gesture === "Shake") board.sensors.acceleration = { ...POSTURES.ScreenUp };
      return board.gesture(action.gesture, action.ms);
    case "sensor":
      return board.setSensors({ [action.sensor]: action.value });
    case "acceleration":
      return board.setSensors({ acceleration: { x: action.x, y: action.y, z: action.z } });
    case "pin":
      return board.setPin(action.pin, action.level);
    case "serial":
      return board.sendSerial(`${action.line}\n`);
    case "reset":
      return board.reset();
  }
}

function moveFinger(board: Board, contact: Contact, motion: "down" | "up" | "cancel"): void {
  if (isButton(contact)) {
    if (motion === "down") board.buttonDown(contact);
    else if (motion === "up") board.buttonUp(contact);
    else board.buttonCancel(contact);
  } else if (motion === "down") board.touchDown(contact);
  else board.touchUp(contact, { isCancelled: motion === "cancel" });
}
