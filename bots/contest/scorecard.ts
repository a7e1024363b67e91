import { noForfeits, type Forfeit } from "../forfeit";
import type { GameResult, Refusal } from "../game-job";
import type { Save } from "../../games/core/snapshot";

/** A game worth a second look. `game` is its place in the contest, from 0. */
export interface NotableGame {
  readonly game: number;
  readonly score: number;
  readonly save: Save;
}

/** One entrant's games. What it holds does not depend on the order in which they end. */
export class Scorecard {
  /** In the contest's order. */
  readonly scores: number[] = [];
  readonly forfeits = noForfeits();
  wins = 0;
  capped = 0;
  turns = 0;
  best?: NotableGame;
  worst?: NotableGame;
  firstForfeit?: { readonly game: number; readonly forfeit: Forfeit };
  refusedMoves = 0;
  firstRefusal?: { readonly game: number; readonly refusal: Refusal };

  constructor(readonly name: string) {}

  /** Adds the result of the contest's game at this place. */
  add(game: number, { end, score, turns, forfeit, refused, save }: GameResult): void {
    this.scores[game] = score;
    this.turns += turns;
    if (end === "won") this.wins++;
    if (end === "capped") this.capped++;
    // Of two games with one score, the earlier is kept.
    const outdoes = (other: NotableGame | undefined, sign: number): boolean =>
      !other || (sign * (score - other.score) || other.game - game) > 0;
    if (outdoes(this.best, 1)) this.best = { game, score, save };
    if (outdoes(this.worst, -1)) this.worst = { game, score, save };
    this.refusedMoves += refused?.count ?? 0;
    if (refused && game < (this.firstRefusal?.game ?? Infinity)) {
      this.firstRefusal = { game, refusal: refused.first };
    }
    if (!forfeit) return;
    this.forfeits[forfeit.code]++;
    if (game < (this.firstForfeit?.game ?? Infinity)) this.firstForfeit = { game, forfeit };
  }

  /** The games that it forfeited, for any cause. */
  get forfeited(): number {
    return Object.values(this.forfeits).reduce((sum, count) => sum + count, 0);
  }
}
