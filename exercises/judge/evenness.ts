// Whether results came up about equally often, by a test that a fair draw almost never fails.

/** The counts of tries at which the results are looked at. */
export const LOOKS = [300, 600, 1200, 2400] as const;

/** The most chance that a fair draw has of being called uneven, at one look. */
const RISK = 1e-7;

/** The least unevenness that is looked for: that of a die made by rounding, whose ends are half as likely. */
const WORTH_FINDING = 0.08;

/**
 * "even" once a draw that uneven would very probably have shown, "uneven" once a fair one could
 * hardly have done this, and otherwise "unsure", which more tries will settle.
 */
export function evenness(counts: readonly number[]): "even" | "uneven" | "unsure" {
  const tries = counts.reduce((sum, count) => sum + count, 0);
  const share = tries / counts.length;
  const freedom = counts.length - 1;
  // The number of tries, times the Kullback-Leibler divergence from an even draw.
  const surprise = counts.reduce((sum, n) => sum + (n > 0 ? n * Math.log(n / share) : 0), 0);
  // A fair draw is this surprising with a chance of at most (e × s / f)^f / e^s, for any number of
  // tries: R. Agrawal's bound for the multinomial in relative entropy.
  const bound = freedom * (1 + Math.log(surprise / freedom)) - surprise;
  if (surprise > freedom && bound < Math.log(RISK)) return "uneven";
  const threeDeviationsShort = Math.sqrt(tries * WORTH_FINDING + freedom) - 3;
  return Math.sqrt(2 * Math.max(0, surprise)) < threeDeviationsShort ? "even" : "unsure";
}
