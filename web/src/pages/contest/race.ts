// A finished contest, told again as a race: the totals after one game, then two, and so on.

import { OUR_NAME } from "../../../../bots/contest/run";
import { standingsOf, type Scored, type Standing } from "../../../../bots/contest/standings";

const MAX_LAPS = 20;

/** A bot at some point of the race. */
export interface Runner {
  readonly name: string;
  /** Its row, from 0. Unlike a rank, it is never shared. */
  readonly row: number;
  readonly rank: number;
  readonly total: number;
}

/** The games that have been counted at each lap, from none to all. */
export function lapsOf(games: number): number[] {
  const laps = Math.min(games, MAX_LAPS);
  return Array.from({ length: laps + 1 }, (_, lap) => Math.round((lap * games) / laps));
}

/** The class's own ranking. Our bot is the one to beat, and takes no pupil's place. */
export function classStandings<Card extends Scored>(cards: readonly Card[]): Standing<Card>[] {
  return standingsOf(cards.filter(({ name }) => name !== OUR_NAME));
}

/** The class after these many games, leader first. At the start, it is in the order of the names. */
export function runnersAfter(cards: readonly Scored[], games: number): Runner[] {
  const totals = cards.map((card) => ({ name: card.name, scores: [totalOf(card, games)] }));
  return classStandings(totals).map(({ card: { name }, rank, mean }, row) => {
    return { name, row, rank, total: mean };
  });
}

/** A bot's points in the first games. */
export function totalOf({ scores }: Scored, games: number): number {
  return scores.slice(0, games).reduce((sum, score) => sum + score, 0);
}
