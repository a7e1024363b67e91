import type { Rubric } from "./rubric";
import type { Finding, Verdict } from "./verdict";

/** Where the points of one hand-in went. The four parts add up to `outOf`, but for rounding. */
export interface Mark {
  /** Earned by criteria that pass. */
  readonly mark: number;
  readonly outOf: number;
  /** Neither earned nor lost: a person must look. */
  readonly review: number;
  /** Neither earned nor lost: an earlier fault hid these criteria. */
  readonly blocked: number;
  /** Lost by criteria that fail. */
  readonly lost: number;
}

/** Shares `outOf` among the criteria by weight, and adds up each verdict's points to 2 decimals. */
export function markOf(
  findings: readonly Pick<Finding, "id" | "verdict">[],
  { weights, outOf }: Pick<Rubric, "weights" | "outOf">,
): Mark {
  const weigh = (some: typeof findings): number =>
    some.reduce((sum, { id }) => sum + (weights[id] ?? 0), 0);
  const total = Object.values(weights).reduce((sum, weight) => sum + weight, 0);
  const points = (wanted: Verdict): number => {
    const weight = weigh(findings.filter(({ verdict }) => verdict === wanted));
    return Math.round((100 * outOf * weight) / total) / 100;
  };
  return {
    mark: points("pass"),
    outOf,
    review: points("review"),
    blocked: points("blocked"),
    lost: points("fail"),
  };
}
