// How far a game has come. The board shows none of this, so it is worked out from the picks.

import { dealAt, type Position } from "./position";

// The numbers of main.ts, to which a test holds them.
const EASY = { rounds: 2, pictures: 2 };
const HARD = { rounds: 3, pictures: 3 };

/** A game ends at this mistake. */
export const MISTAKES = 2;

/** The state of the game under way. */
export interface Progress {
  readonly round: number;
  readonly rounds: number;
  readonly score: number;
  /** The game is lost when this reaches 0. */
  readonly mistakesLeft: number;
}

/** The progress of the game under way, or that of a game that is yet to start. */
export function progressAt(position: Position): Progress {
  const { rounds, pictures: perRound } = dealAt(position).isHard ? HARD : EASY;
  const { pictures = [], picks = [] } = position.game ?? {};
  const score = picks.reduce((found, pick) => found + Number(pick === pictures[found]), 0);
  const round = Math.min(rounds, Math.floor(score / perRound) + 1);
  return { round, rounds, score, mistakesLeft: MISTAKES - (picks.length - score) };
}

/** The score of a win. */
export function topScore(isHard: boolean): number {
  const { rounds, pictures } = isHard ? HARD : EASY;
  return rounds * pictures;
}
