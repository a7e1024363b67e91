// From scores to a ranking that says how far it can be trusted.

import { compareNames } from "../../common/input-files";

/** How sure it must be that a gap is not luck, in percent. The t values below go with it. */
export const CONFIDENCE = 95;

/** A mean, and its standard error. One value alone has none. */
export interface Estimate {
  readonly mean: number;
  readonly standardError: number | null;
}

/** An entrant's scores, in the order of the contest's games. */
export interface Scored {
  readonly name: string;
  readonly scores: readonly number[];
}

/** An entrant's place. */
export interface Standing<Card extends Scored> extends Estimate {
  readonly card: Card;
  /** From 1. Equal means share a rank. */
  readonly rank: number;
  /** Its lead over the next entrant, game by game. The last has none. */
  readonly lead?: Estimate & { readonly isClear: boolean };
}

/** The entrants by mean score, best first. */
export function standingsOf<Card extends Scored>(cards: readonly Card[]): Standing<Card>[] {
  const sorted = cards
    .map((card) => ({ card, ...estimate(card.scores) }))
    .sort((a, b) => b.mean - a.mean || compareNames(a.card.name, b.card.name));
  return sorted.map((standing, i) => {
    const next = sorted[i + 1];
    const rank = 1 + sorted.findIndex(({ mean }) => mean === standing.mean);
    return { ...standing, rank, lead: next && leadOf(standing.card.scores, next.card.scores) };
  });
}

/**
 * A paired t-test. Both played the same games, so it looks at the gap in each: a game that was hard
 * for both then adds no noise.
 */
function leadOf(ahead: readonly number[], behind: readonly number[]): Standing<Scored>["lead"] {
  const gaps = ahead.map((score, game) => score - (behind[game] ?? 0));
  const { mean, standardError } = estimate(gaps);
  const isClear = standardError !== null && mean > studentT(gaps.length - 1) * standardError;
  return { mean, standardError, isClear };
}

function estimate(values: readonly number[]): Estimate {
  const count = values.length;
  const mean = values.reduce((sum, value) => sum + value, 0) / count;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (count - 1);
  return { mean, standardError: count > 1 ? Math.sqrt(variance / count) : null };
}

const FIRST_T_VALUES = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262];

/** The standard errors that luck alone passes one time in twenty, by degrees of freedom. */
export function studentT(degrees: number): number {
  // From ten on, the first terms of the Cornish-Fisher series are right to 0.003.
  return FIRST_T_VALUES[degrees - 1] ?? 1.96 + 2.372 / degrees + 2.823 / degrees ** 2;
}
