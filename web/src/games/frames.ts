// An animation is a list of frames, worked out from what the rules said had happened.

import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { playSound, type Note } from "../shell/sound";

/** One moment of an animation: how long it lasts, and the sound that starts with it. */
export interface Timed {
  readonly ms: number;
  readonly sound?: readonly Note[];
}

/** How long an animation lasts, in milliseconds. */
export function totalTime(frames: readonly Timed[]): number {
  return frames.reduce((sum, { ms }) => sum + ms, 0);
}

/** Plays the frames once, and gives the current one's index. A new list cuts the old one short. */
export function useFrameIndex(frames: readonly Timed[]): number {
  const [reached, setReached] = useState({ frames, index: 0 });
  const index = reached.frames === frames ? reached.index : 0;
  useLayoutEffect(() => {
    const frame = frames[index];
    if (!frame) return undefined;
    if (frame.sound) playSound(frame.sound);
    const timer = setTimeout(() => setReached({ frames, index: index + 1 }), frame.ms);
    return () => clearTimeout(timer);
  }, [frames, index]);
  return index;
}

/**
 * Starts the animations inside an element afresh with each frame, as building it anew would at far
 * more cost. One that has ended is only found if it has a fill mode.
 */
export function useRewind(element: RefObject<Element | null>, frame: Timed | undefined): void {
  useLayoutEffect(() => {
    if (!frame) return;
    for (const animation of element.current?.getAnimations({ subtree: true }) ?? []) {
      animation.currentTime = 0;
    }
  }, [frame]);
}
