import type { Played } from "../../../../games/core/match";
import type { Reply, Session } from "../../../../games/core/session";

/** Counts a game's own turns, whatever commands they came in, and stops it at the limit. */
export class Referee {
  /** The turns played so far. */
  turns = 0;

  constructor(
    readonly session: Session,
    private readonly maxTurns: number,
  ) {}

  /** Whether the game has ended or reached the limit. */
  get isOver(): boolean {
    return this.session.match.status !== "playing" || this.turns >= this.maxTurns;
  }

  /** Counts the moves of a line that has just been run, and takes back what went past the limit. */
  count(reply: Reply): Reply {
    const { match, game } = this.session;
    for (const [i, played] of reply.played.entries()) {
      const left = this.maxTurns - this.turns;
      const turns = game.contest?.turnsIn?.(played) ?? 1;
      const oneTurn = turns > left ? game.contest?.oneTurnOf?.(played.move) : undefined;
      this.turns += Math.min(turns, left);
      if (left > 0 && oneTurn === undefined) continue;

      for (const late of reply.played.slice(i)) if (leavesTrace(late)) match.undo();
      const instead = this.session.play(Array<unknown>(left).fill(oneTurn));
      return { played: [...reply.played.slice(0, i), ...instead.played] };
    }
    return reply;
  }
}

/** Whether a move changed the game, as a look at the inventory does not. */
export function leavesTrace({ before, after }: Played): boolean {
  return before !== after;
}
