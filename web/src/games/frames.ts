// An animation is a list of frames, worked out from what the rules said had happened.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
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

const skips = new Set<() => void>();

/** Takes every animation to its end, so that the board shows the position as it stands. */
export function finishAnimations(): void {
  for (const skip of skips) skip();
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
    const skip = (): void => setReached({ frames, index: frames.length });
    skips.add(skip);
    return () => {
      clearTimeout(timer);
      skips.delete(skip);
    };
  }, [frames, index]);
  return index;
}

/** A way for an element to move during a frame, in the terms of the browser's `animate`. */
export interface Motion {
  readonly keyframes: Keyframe[];
  readonly timing: KeyframeAnimationOptions;
}

/** Moves the element that is given the ref, from the start, each time that `frame` changes. */
export function useMotion<Target extends Element>(
  frame: Timed | undefined,
  motion: Motion | false | undefined,
): RefObject<Target | null> {
  const element = useRef<Target>(null);
  useLayoutEffect(() => {
    if (!motion) return undefined;
    const moving = element.current?.animate(motion.keyframes, motion.timing);
    return () => moving?.cancel();
  }, [frame]);
  return element;
}
