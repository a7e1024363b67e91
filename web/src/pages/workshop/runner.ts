// Runs the program in the editor, and shows it a step at a time. Python plays each game whole, in an
// instant; what the pupil pauses and winds back is the record of it.

import type { Note, Player } from "../../../../bots/game-job";
import { failsTask, jobFor, judgeGame, verdictOf } from "../../../../bots/tasks/judge";
import type { JudgedGame, Verdict } from "../../../../bots/tasks/judge";
import type { DealtTask } from "../../../../bots/tasks/task";
import type { Language } from "../../../../common/language";
import type { Played } from "../../../../games/core/match";
import type { ViewProps } from "../../games/view";
import { Watched } from "../../storage/watched";
import { Run } from "./run";
import { WORKSHOP_WORDS } from "./words";

/** What a runner needs of the page. */
export interface Stagehands {
  playerOf(source: string): Player;
  /** The milliseconds that moves take to animate. */
  duration(played: readonly Played[]): number;
  speed(): number;
  lang(): Language;
  /** Told when a game has been shown to its end, with the verdict if that was the last one needed. */
  onEnd(game: JudgedGame, verdict: Verdict | undefined): void;
}

/** What is on show. */
export interface Showing extends Pick<ViewProps, "state" | "played" | "beat"> {
  /** Which of the task's games, from 0. */
  readonly game: number;
  readonly run?: Run;
  readonly position: number;
  readonly activity: "idle" | "working" | "playing";
  /** The games that have been shown to their end. */
  readonly ended: Readonly<Record<number, JudgedGame>>;
  readonly verdict?: Verdict;
  /** Whether the program has changed since. Its run stays on show, for the pupil to read. */
  readonly isStale?: boolean;
  /** Whether Python itself could not run. */
  readonly hasFailed?: boolean;
}

const MS = { line: 220, afterMove: 250, betweenGames: 1200 };

/** The run, pause, step and stop of one task. */
export class Runner {
  readonly showing: Watched<Showing>;
  private source = "";
  private stopper = new AbortController();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly set: DealtTask,
    private readonly hands: Stagehands,
  ) {
    this.showing = new Watched<Showing>({ ...this.opening(0, 0), ended: {} });
  }

  /** Whether the game on show has been shown to its end. */
  get isAtEnd(): boolean {
    const { run, position } = this.showing.value;
    return position === run?.length;
  }

  /** Takes a new text of the program. */
  edit(source: string): void {
    if (source === this.source) return;
    this.source = source;
    this.pause();
    this.show({ isStale: true, ended: {} });
  }

  /** Plays on from here, or from the start if there is no more to show. */
  play(): Promise<void> {
    return this.goOn(true);
  }

  /** Shows the next line. */
  step(): Promise<void> {
    return this.goOn(false);
  }

  pause(): void {
    clearTimeout(this.timer);
    this.stopper.abort();
    this.show({ activity: "idle" });
  }

  /** Ends the run at once, whatever the program is doing, and goes back to the start of a game. */
  stop(game = this.showing.value.game): void {
    this.pause();
    this.show(this.opening(game, this.showing.value.beat + 1));
  }

  /** Jumps to a position of the timeline. */
  seek(position: number): void {
    this.pause();
    this.moveTo(position, false);
  }

  private async goOn(isPlaying: boolean): Promise<void> {
    this.pause();
    const { isStale, game } = this.showing.value;
    const next = this.isAtEnd && !isStale ? this.nextGame() : undefined;
    if (this.isAtEnd && next === undefined) this.show({ ended: {} });
    if (this.isAtEnd || isStale) this.stop(next ?? game);
    const { signal } = (this.stopper = new AbortController());
    if (!this.showing.value.run) await this.work(signal);
    if (signal.aborted) return;
    this.show({ activity: isPlaying ? "playing" : "idle" });
    if (isPlaying) this.tick();
    else this.moveTo(this.showing.value.position + 1, true);
  }

  private async work(stop: AbortSignal): Promise<void> {
    const { set, hands } = this;
    const dealt = set.deals[this.showing.value.game];
    if (!dealt) return;
    this.show({ activity: "working" });
    const notes: Note[] = [];
    const job = { ...jobFor(set, dealt, hands.lang()), traces: true };
    try {
      const result = await hands.playerOf(this.source)(job, {
        stop,
        onNote: (note) => notes.push(note),
      });
      const { cutShort } = WORKSHOP_WORDS[job.lang];
      if (!stop.aborted)
        this.show({ run: new Run(set.game.rules, dealt, notes, judgeGame(set, result), cutShort) });
    } catch {
      if (stop.aborted) return;
      this.pause();
      this.show({ hasFailed: true });
    }
  }

  private tick(): void {
    const { run, position, beat } = this.showing.value;
    if (!run) return;
    this.moveTo(run.strideFrom(position), true);
    const now = this.showing.value;
    const after = (ms: number, act: () => unknown): void => {
      this.timer = setTimeout(act, ms / this.hands.speed());
    };
    if (!this.isAtEnd) {
      after(now.beat === beat ? MS.line : this.hands.duration(now.played) + MS.afterMove, () =>
        this.tick(),
      );
    } else if (this.nextGame() === undefined) this.pause();
    else after(MS.betweenGames, () => this.play());
  }

  private moveTo(position: number, isAnimated: boolean): void {
    const { run, game, beat, position: from, isStale } = this.showing.value;
    if (!run) return;
    const played = run.playedAt(position);
    const hasMoved = run.at(position).moves !== run.at(from).moves;
    const state = played?.after ?? this.opening(game, beat).state;
    this.show({
      position,
      ...(hasMoved && { state, played: played && isAnimated ? [played] : [], beat: beat + 1 }),
    });
    if (this.isAtEnd && !isStale && this.showing.value.ended[game] !== run.judged)
      this.end(run.judged);
  }

  private end(judged: JudgedGame): void {
    const { task, deals } = this.set;
    const ended = { ...this.showing.value.ended, [this.showing.value.game]: judged };
    const games = Object.values(ended);
    const isWhole = task.goal.wins && games.length === deals.length;
    const verdict = isWhole ? verdictOf(task.goal, this.source, games) : undefined;
    this.show({ ended, verdict });
    this.hands.onEnd(judged, verdict);
  }

  /** After a game that passed, one that has still to be won. */
  private nextGame(): number | undefined {
    const { run, ended } = this.showing.value;
    const { goal } = this.set.task;
    if (!goal.wins || !run || failsTask(goal, run.judged)) return undefined;
    const next = this.set.deals.findIndex((_, i) => !ended[i] || failsTask(goal, ended[i]));
    return next < 0 ? undefined : next;
  }

  private opening(game: number, beat: number): Omit<Showing, "ended"> {
    const state = this.set.deals[game]?.state as Showing["state"];
    const cleared = { run: undefined, verdict: undefined, isStale: false, hasFailed: false };
    return { ...cleared, game, state, played: [], beat, position: 0, activity: "idle" };
  }

  private show(change: Partial<Showing>): void {
    this.showing.set({ ...this.showing.value, ...change });
  }
}
