// From the orders' events to the frames that show them.

import type { Played } from "../../../../games/core/match";
import type { Train, TrainEvent, TrainState } from "../../../../games/train/rules/types";
import { totalTime, type Timed } from "../frames";
import { runSound, SOUNDS } from "./sounds";

/** One event, and the state that it leads to. */
export interface Frame extends Timed {
  readonly event: TrainEvent;
  readonly state: TrainState;
}

const MS = { start: 260, cell: 26, longestRun: 1300, crane: 520, stop: 560, longestLine: 5000 };

/** A frame for each event that can be seen. A long line of orders is shown faster. */
export function framesOf(played: readonly Played<Train>[]): Frame[] {
  const frames = played.flatMap(framesOfOrder);
  const haste = Math.max(1, totalTime(frames) / MS.longestLine);
  return frames.map((frame) => {
    const ms = frame.ms / haste;
    return { ...frame, ms, sound: frame.event.type === "move" ? runSound(ms) : frame.sound };
  });
}

function framesOfOrder({ before, events, after }: Played<Train>): Frame[] {
  // The state just before the stop, which may refill the battery or end the game.
  const unitsLeft = before.unitsLeft - (after.unitsSpent - before.unitsSpent);
  const arriving = { ...after, unitsLeft, status: before.status };
  return events.flatMap((event): Frame[] => {
    switch (event.type) {
      case "move": {
        const ms = Math.min(MS.longestRun, MS.start + MS.cell * Math.abs(event.to - event.from));
        return [{ event, state: arriving, ms }];
      }
      case "load":
      case "unload":
      case "deliver":
        return [{ event, state: arriving, ms: MS.crane, sound: SOUNDS[event.type] }];
      case "cutShort":
        return [];
      default:
        return [{ event, state: after, ms: MS.stop, sound: SOUNDS[event.type] }];
    }
  });
}
