import type { Game } from "../../../games/core/game";
import type { Played } from "../../../games/core/match";
import { advance, type Snapshot } from "../../../games/core/snapshot";

// Any position is then a few moves from a kept one, and a long game holds few of them in memory.
const MOVES_BETWEEN_CHECKPOINTS = 16;

/** A game's moves, to be looked at in any order. More can be added at the end. */
export class Recording {
  private readonly moves: unknown[] = [];
  private readonly checkpoints: Snapshot[] = [];

  constructor(
    private readonly rules: Game,
    private last: Snapshot,
  ) {}

  get length(): number {
    return this.moves.length;
  }

  /** The position after the last move. */
  get end(): Snapshot {
    return this.last;
  }

  /** Adds a move, and tells whether the rules allow it. */
  add(move: unknown): boolean {
    const step = advance(this.rules, this.last, move);
    if (!step.ok) return false;
    if (this.length % MOVES_BETWEEN_CHECKPOINTS === 0) this.checkpoints.push(this.last);
    this.moves.push(move);
    this.last = step.value;
    return true;
  }

  /** The position before any move. */
  get start(): Snapshot {
    return this.checkpoints[0] ?? this.last;
  }

  /** A move as it was played. They count from 1. */
  played(number: number): Played | undefined {
    const checkpoint = Math.floor((number - 1) / MOVES_BETWEEN_CHECKPOINTS);
    let now = this.checkpoints[checkpoint];
    let played: Played | undefined;
    for (const move of this.moves.slice(checkpoint * MOVES_BETWEEN_CHECKPOINTS, number)) {
      const step = now && advance(this.rules, now, move);
      if (!now || !step?.ok) return undefined;
      played = { before: now.state, move, events: step.value.events, after: step.value.state };
      now = step.value;
    }
    return played;
  }
}
