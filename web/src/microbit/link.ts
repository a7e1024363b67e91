// The page's side of a board that runs in a worker. However busy the program, the page is not.

import { dequal } from "dequal";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { preferences } from "../shell/preferences";
import { useWatched, Watched } from "../storage/watched";
import type { Answer, Opening, Order, Report } from "./messages";
import { hush, sound } from "./speaker";

/** How a board stands: still loading, or as its worker last answered. */
export type BoardState<Note = unknown> = { readonly type: "loading" } | Answer<Note>;

// After a longer gap, as in a tab that was hidden, the board goes on from where it was.
const LONGEST_STEP_MS = 250;

/** Keeps a board in step with the page's clock, and plays its sound. */
export class BoardLink<Note = unknown> {
  readonly state = new Watched<BoardState<Note>>({ type: "loading" });
  /** While this is set, the board's time stands still. */
  isPaused = false;
  private worker: Worker | undefined;
  private readonly closing = new AbortController();
  private unanswered = 0;
  private lastTime = 0;
  private ringing = 0;

  /** Opens the program in a worker, once that has started. */
  async open(starting: Promise<Worker>, opening: Opening): Promise<void> {
    const { signal } = this.closing;
    const worker = await starting.catch(() => undefined);
    if (signal.aborted) return worker?.terminate();
    if (!worker) return this.state.set({ type: "failed" });
    this.worker = worker;
    worker.onmessage = ({ data }: MessageEvent<Answer<Note>>) => this.hear(data);
    worker.onerror = () => this.hear({ type: "failed" });
    this.post(opening);
    // A hidden tab gets no frames, so nothing else would stop a tone that rings.
    document.addEventListener("visibilitychange", () => this.ring(0), { signal });
    const onFrame = (time: number): void => {
      if (signal.aborted) return;
      this.tick(Math.floor(time));
      requestAnimationFrame(onFrame);
    };
    requestAnimationFrame(onFrame);
  }

  /** Does something to the board, if it is on. */
  send(order: Order): void {
    if (this.state.value.type === "report") this.post(order);
  }

  /** Stops the worker and the sound for good. */
  close(): void {
    this.closing.abort();
    this.worker?.terminate();
    hush();
  }

  private post(order: Opening | Order): void {
    this.unanswered += 1;
    this.worker?.postMessage(order);
  }

  // A worker that is behind is not asked for more, so that a press never waits in a long queue.
  private tick(time: number): void {
    if (this.unanswered > 0) return;
    const ms = Math.min(time - this.lastTime, LONGEST_STEP_MS);
    this.lastTime = time;
    if (!this.isPaused) this.send({ type: "advance", ms });
  }

  private hear(answer: Answer<Note>): void {
    this.unanswered -= 1;
    if (answer.type !== "report") {
      this.close();
      return this.state.set(answer);
    }
    this.play(answer);
    const shown = this.state.value;
    if (shown.type !== "report" || !dequal(shown.sight, answer.sight)) this.state.set(answer);
  }

  private play({ sight, tones }: Report<Note>): void {
    const { isMuted } = preferences.value;
    this.ring(isMuted ? 0 : sight.ringing);
    if (isMuted) hush();
    for (const { frequency, duration } of tones) if (duration > 0) sound(frequency, duration);
  }

  private ring(frequency: number): void {
    if (frequency === this.ringing) return;
    this.ringing = frequency;
    if (frequency > 0) sound(frequency);
    else hush();
  }
}

/** A board for as long as a component is drawn. Another seed or other files make a new one. */
export function useBoard<Note>(
  start: () => Promise<Worker>,
  opening: Omit<Opening, "type">,
): { link: BoardLink<Note>; state: BoardState<Note> } {
  const link = useMemo(() => new BoardLink<Note>(), [opening.seed, opening.files]);
  useLayoutEffect(() => {
    void link.open(start(), { type: "open", ...opening });
    return () => link.close();
  }, [link]);
  return { link, state: useWatched(link.state) };
}
