// Boards under test, with all that they give out read as scenes.

import type { Action } from "../../microbit/board/action";
import type { Recording } from "../../microbit/board/recording";
import type { PowerOn, Setting, Trial } from "../../microbit/watch/trial";
import type { Output } from "../format/exercise";
import { SceneLog, type Scene } from "./scenes";

/** One run of a program, on one board or more. All its times count from the first power-on. */
export class Bench {
  readonly trial: Trial;
  readonly logs: SceneLog[] = [];
  /** When each board's reset button was last pressed, from which its recording counts. */
  private readonly resets: number[] = [];

  constructor(powerOn: PowerOn, seed: number, setting: Setting) {
    this.trial = powerOn(seed, {
      ...setting,
      listen: (board) => {
        const log = (this.logs[board] = new SceneLog());
        const since = (): number => this.resets[board] ?? 0;
        return {
          onShow: (shown) => log.addShown(shown, since() + shown.time),
          onFrame: (frame) => log.addFrame(frame, since() + frame.time),
        };
      },
    });
  }

  get time(): number {
    return this.trial.time;
  }

  apply(action: Action): void {
    if (action.type === "reset") this.resets[action.board ?? 0] = this.time;
    this.trial.apply(action);
  }

  /** What an output of a board has given since a moment, with what was under way then. */
  scenesOf(output: Output, board: number, from: number): Scene[] {
    const { recording } = this.trial.driver.board(board);
    const scenes =
      output.type === "shows" ? (this.logs[board]?.scenes ?? []) : scenesIn(recording, output);
    if (output.type === "plays") return scenes.filter(({ end }) => end >= from);
    return scenes.slice(scenes.findLastIndex(({ end }) => end < from) + 1);
  }

  /** A count that goes up whenever a board gives out anything new. */
  get outputCount(): number {
    const counts = this.trial.driver.boards.map(({ recording }, board) => {
      const { sounds, pins, lines, radio } = recording;
      return [this.logs[board]?.scenes ?? [], sounds, pins, lines, radio];
    });
    return counts.flat().reduce((sum, { length }) => sum + length, 0);
  }

  /** When the last sound of any board ends. One that rings until it is stopped has not begun to. */
  get soundsEnd(): number {
    const ends = this.trial.driver.boards.map(({ recording }) => {
      const last = recording.sounds.at(-1);
      return last ? recording.since + last.time + last.duration : 0;
    });
    return Math.max(...ends);
  }
}

function scenesIn(recording: Recording, output: Output): Scene[] {
  const { since, sounds, lines, pins, ringing } = recording;
  if ("pin" in output) {
    const writes = pins
      .filter(({ pin }) => pin === output.pin)
      .map(({ time, level, servoAngle }) => {
        return { at: since + time, level: output.type === "pin" ? level : servoAngle };
      });
    return [{ at: since, level: output.type === "pin" ? 0 : undefined }, ...writes].map(
      (write, index) => ({ ...write, end: writes[index]?.at ?? Infinity }),
    );
  }
  if (output.type === "prints") {
    return lines.map(({ time, text }) => ({ at: since + time, end: since + time, text }));
  }
  return sounds.map(({ time, duration, frequency }, index) => {
    const next = sounds[index + 1]?.time ?? (ringing ? Infinity : time);
    // Speech and clips have no frequency, and are heard all the same.
    const level = Math.max(frequency, Number.MIN_VALUE);
    return { at: since + time, end: since + (duration > 0 ? time + duration : next), level };
  });
}
