import { dequal } from "dequal/lite";
import { hashSeed } from "../../common/dice";
import type { Game, GameTypes, Status } from "./game";
import { ok, type Problem, type Result } from "../../common/result";
import { advance, deal, type Save, type Snapshot } from "./snapshot";

/** One move as it was played. */
export interface Played<T extends GameTypes = GameTypes> {
  readonly before: T["state"];
  readonly move: T["move"];
  readonly events: readonly T["event"][];
  readonly after: T["state"];
}

// Undo plays the moves again from the last checkpoint, so a long game holds few states in memory.
const MOVES_BETWEEN_CHECKPOINTS = 32;

// No game records a longer command. Parsing one of megabytes from a damaged save would take minutes.
const MAX_COMMAND_LENGTH = 100;

/** A short text that is the same for the same commands, and all but surely differs for others. */
export function hashMoves(moves: readonly string[]): string {
  return hashSeed(moves.join("\n"))
    .map((word) => (word >>> 0).toString(16).padStart(8, "0"))
    .join("");
}

/** One game from its deal to now: the current state, and the moves that led to it. */
export class Match {
  /** Whether undo or a hint has been used. */
  assisted = false;
  /** The moves played, as commands. */
  readonly moves: string[] = [];
  private readonly checkpoints: Snapshot[] = [];
  private now: Snapshot;

  /** `isWhole` is false when `origin` is not the seed's deal, because the earlier moves are lost. */
  constructor(
    readonly game: Game,
    readonly seed: string,
    private readonly origin: Snapshot,
    readonly isWhole = true,
  ) {
    this.now = origin;
  }

  /** A save's game. If its moves do not lead to its state, the state wins and undo stops there. */
  static restore(game: Game, save: Save): Match {
    const { seed, state, random } = save;
    const dealt = save.origin ? ok(save.origin) : deal(game, state.settings, seed);
    const replayed = dealt.ok ? new Match(game, seed, dealt.value, !save.origin) : undefined;
    const arrives =
      replayed &&
      replayed.playAll(save.moves) &&
      dequal([replayed.state, replayed.now.random], [state, random]);
    const match = arrives ? replayed : new Match(game, seed, { state, random }, false);
    match.assisted = save.assisted;
    return match;
  }

  get state(): GameTypes["state"] {
    return this.now.state;
  }

  get status(): Status {
    return this.game.status(this.state);
  }

  get score(): number {
    return this.game.score(this.state);
  }

  /** Plays a move. One that is refused, or that only looks, leaves no trace. */
  play(move: unknown): Result<Played & { interrupted: boolean }, Problem> {
    const before = this.now;
    const step = advance(this.game, before, move);
    if (!step.ok) return step;
    const { state, random, events, interrupted = false } = step.value;
    if (state !== before.state) {
      if (this.moves.length % MOVES_BETWEEN_CHECKPOINTS === 0) this.checkpoints.push(before);
      this.moves.push(this.game.formatMove(move));
      this.now = { state, random };
    }
    return ok({ before: before.state, move, events, after: state, interrupted });
  }

  /** Plays recorded commands, and tells whether all of them could be played. */
  playAll(commands: readonly string[]): boolean {
    return commands.every((command) => {
      const move = this.moveOf(command);
      return move !== undefined && this.play(move).ok;
    });
  }

  /** Takes back the last move, dice included, and gives it; undefined if there is none. */
  undo(): unknown {
    const checkpoint = this.checkpoints.pop();
    if (!checkpoint) return undefined;
    const since = this.moves.splice(this.checkpoints.length * MOVES_BETWEEN_CHECKPOINTS);
    const undone = since.pop() ?? "";
    this.now = checkpoint;
    this.playAll(since);
    return this.moveOf(undone);
  }

  /** The same game before its first move. */
  rewound(): Match {
    return new Match(this.game, this.seed, this.origin, this.isWhole);
  }

  /** The move that a recorded command stands for. */
  moveOf(command: string): unknown {
    if (command.length > MAX_COMMAND_LENGTH) return undefined;
    const parsed = this.game.parseMoves(command);
    return parsed.ok && parsed.value.length === 1 ? parsed.value[0] : undefined;
  }

  toSave(): Save {
    const { seed, assisted, moves } = this;
    const bare = ({ state, random }: Snapshot): Snapshot => ({ state, random });
    const origin = this.isWhole ? undefined : bare(this.origin);
    return { game: this.game.name, seed, assisted, ...bare(this.now), moves, origin };
  }
}
