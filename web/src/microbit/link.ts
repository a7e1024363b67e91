// The page's side of boards that run in a worker. However busy the program, the page is not.

import { wrap, type Remote } from "comlink";
import { dequal } from "dequal";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { joinPresses, type Action, type TimedAction } from "../../../microbit/board/action";
import { preferences } from "../shell/preferences";
import { useWatched, Watched } from "../storage/watched";
import type { BoardService, Opening, Refused, Report, Running } from "./messages";
import { hush, sound } from "./speaker";

/** How a link stands. "failed" is a fault of ours or of the browser, and not of the program. */
export type LinkState<Note = unknown> =
  { readonly type: "loading" } | Running<Note> | Refused | { readonly type: "failed" };

// After a longer gap, as in a tab that was hidden, the board goes on from where it was.
const LONGEST_STEP_MS = 250;

/** Keeps boards in step with the page's clock, and plays their sound. */
export class BoardLink<Note = unknown> {
  readonly state = new Watched<LinkState<Note>>({ type: "loading" });
  /** While this is set, the boards' time stands still. */
  isPaused = false;
  /** Hears all that was played since power-on, after each action. With the seed, it replays. */
  onActions: ((actions: readonly TimedAction[]) => void) | undefined;
  private service: Remote<BoardService<Note>> | undefined;
  private readonly closing = new AbortController();
  private readonly played: TimedAction[] = [];
  private ringing = 0;

  /** Opens the program in a worker, once that has started, and runs it until the link is closed. */
  open(starting: Promise<Worker>, opening: Opening): void {
    this.run(starting, opening).catch((error: unknown) => this.fail(error));
  }

  /** Does something to a board, if it is on. */
  apply(action: Action): void {
    this.ask((service) => service.apply(action));
  }

  /** Starts a new game, if the worker knows how. */
  playAgain(): void {
    this.ask((service) => service.playAgain());
  }

  /** Stops the worker and the sound for good. */
  close(): void {
    this.closing.abort();
    hush();
  }

  private async run(starting: Promise<Worker>, opening: Opening): Promise<void> {
    const { signal } = this.closing;
    const worker = await starting;
    if (signal.aborted) return worker.terminate();
    signal.addEventListener("abort", () => worker.terminate());
    worker.onerror = (error) => this.fail(error);
    // A hidden tab gets no frames, so nothing else would stop a tone that rings.
    document.addEventListener("visibilitychange", () => this.ring(0), { signal });

    const service = wrap<BoardService<Note>>(worker);
    const refused = await service.open(opening);
    if (refused) return this.end(refused);
    this.service = service;
    this.hear(await service.pass(0));
    // A worker that is behind is not asked for more, so that a press never waits in a long queue.
    for (let last = Math.floor(performance.now()); !signal.aborted;) {
      const now = Math.floor(await new Promise(requestAnimationFrame));
      const ms = Math.min(now - last, LONGEST_STEP_MS);
      last = now;
      if (ms > 0 && !this.isPaused) this.hear(await service.pass(ms));
    }
  }

  private ask(call: (service: Remote<BoardService<Note>>) => Promise<Report<Note>>): void {
    if (!this.service) return;
    call(this.service).then(
      (report) => this.hear(report),
      (error: unknown) => this.fail(error),
    );
  }

  private hear({ state, sounds, played }: Report<Note>): void {
    const { isMuted } = preferences.value;
    this.ring(isMuted ? 0 : Math.max(...state.boards.map(({ ringing }) => ringing)));
    if (isMuted) hush();
    for (const { frequency, duration } of sounds) {
      if (frequency > 0 && duration > 0) sound(frequency, duration);
    }
    if (!dequal(this.state.value, state)) this.state.set(state);
    if (!played) return;
    this.played.push(played);
    this.onActions?.(joinPresses(this.played));
  }

  private ring(frequency: number): void {
    if (frequency === this.ringing) return;
    this.ringing = frequency;
    if (frequency > 0) sound(frequency);
    else hush();
  }

  private fail(error: unknown): void {
    console.error(error);
    this.end({ type: "failed" });
  }

  private end(state: LinkState<Note>): void {
    this.close();
    this.state.set(state);
  }
}

/** Boards for as long as a component is drawn. Another seed, count or files make new ones. */
export function useBoard<Note>(
  start: () => Promise<Worker>,
  opening: Opening,
): { link: BoardLink<Note>; state: LinkState<Note> } {
  const link = useMemo(() => new BoardLink<Note>(), [opening.seed, opening.files, opening.boards]);
  useLayoutEffect(() => {
    link.open(start(), opening);
    return () => link.close();
  }, [link]);
  return { link, state: useWatched(link.state) };
}
