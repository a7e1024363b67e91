// One game as a program played it, cut into the steps of a timeline.

import type { Dealt, Note } from "../../../../bots/game-job";
import type { JudgedGame } from "../../../../bots/tasks/judge";
import type { Game } from "../../../../games/core/game";
import { Match, type Played } from "../../../../games/core/match";
import type { ConsoleLine } from "../../coding/console";
import { Recording } from "../../play/recording";

/** A line that ran, with how many moves had been played and how much said by its end. */
export interface Moment {
  line?: number;
  moves: number;
  said: number;
}

// Lines that play no move are shown in this many strides at most, so that no loop keeps a pupil waiting.
const MAX_STRIDES = 6;

/** A finished run. Position 0 is before its first line, and `length` is after its last. */
export class Run {
  private readonly moments: Moment[] = [{ moves: 0, said: 0 }];
  private readonly said: ConsoleLine[] = [];
  private readonly recording: Recording;

  /** `cutShort` says that some of what the program printed is missing. */
  constructor(
    rules: Game,
    dealt: Dealt,
    notes: readonly Note[],
    readonly judged: JudgedGame,
    cutShort: string,
  ) {
    this.recording = new Recording(rules, dealt);
    const reader = new Match(rules, dealt.seed, dealt);
    let hasMoved = false;
    for (const note of notes) {
      if (note.type === "cut") {
        if (note.of === "print") this.say({ text: cutShort, isWarning: true });
        continue;
      }
      if (
        note.type === "line" ||
        note.line !== this.last.line ||
        (hasMoved && note.type === "move")
      ) {
        this.moments.push({ ...this.last, line: note.line });
        hasMoved = false;
      }
      // Where a refusal is a fault, what the program did next would only confuse.
      if (note.type === "refused" && judged.fault?.code === "refused") break;
      if (note.type === "refused")
        this.say({ text: note.message, line: note.line, isWarning: true });
      if (note.type === "print") this.say({ text: note.text });
      if (note.type === "move") {
        this.recording.add(reader.moveOf(note.command));
        this.last.moves++;
        hasMoved = true;
      }
    }
    this.moments.push({ ...this.last, line: undefined });
  }

  get length(): number {
    return this.moments.length - 1;
  }

  at(position: number): Readonly<Moment> {
    return this.moments[position] ?? this.last;
  }

  /** The latest move at a position. */
  playedAt(position: number): Played | undefined {
    return this.recording.played(this.at(position).moves);
  }

  /** The console at a position. */
  saidAt(position: number): ConsoleLine[] {
    return this.said.slice(0, this.at(position).said);
  }

  /** The position to show next when it plays by itself. It never skips a move. */
  strideFrom(position: number): number {
    const { moves } = this.at(position);
    const first = this.moments.findIndex((moment) => moment.moves === moves);
    const end = Math.min(
      this.length,
      this.moments.findLastIndex((moment) => moment.moves === moves) + 1,
    );
    return Math.min(end, position + Math.ceil((end - first) / MAX_STRIDES));
  }

  private get last(): Moment {
    return this.moments.at(-1) as Moment;
  }

  private say(line: ConsoleLine): void {
    this.last.said = this.said.push(line);
  }
}
