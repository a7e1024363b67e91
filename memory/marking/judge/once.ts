// One fault costs one criterion.
import { dequal } from "dequal";
import { resemblance } from "../explore/settings";
import type { Criterion, Level } from "../rubric";
import type { LevelReport } from "./level";
import { mismatch } from "./list";
import { blocked, type Outcome } from "./outcome";

/** What is judged apart on each difficulty. */
export const PARTS = ["round", "list", "win"] as const;

/** One of {@link PARTS}. */
export type Part = (typeof PARTS)[number];

/**
 * The outcome of one part on one difficulty. A failure is blocked, and not counted again, when it
 * is the same as on Easy, or comes of this difficulty having been given the other's whole game.
 */
export function countedOnce(report: LevelReport, part: Part, easy?: LevelReport): Outcome {
  const outcome = report[part]();
  if (outcome.verdict !== "fail") return outcome;
  if (part !== "round" && isTheOther(report)) return blocked(`${report.level}-round`);
  if (!easy || easy === report || easy[part]().verdict !== "fail") return outcome;
  const isSwap = isTheOther(easy) && isTheOther(report);
  const isSame = isSwap || dequal(faultOf(easy, part), faultOf(report, part));
  return isSame ? blocked(`easy-${part}`) : outcome;
}

/** Follows blocked criteria back, so that each names the one that is at fault. */
export function rootCause(outcome: Outcome, outcomes: ReadonlyMap<Criterion, Outcome>): Outcome {
  const seen = new Set<Outcome>();
  let root = outcome;
  for (;;) {
    const next = outcomes.get(root.blockedBy as Criterion);
    if (next?.verdict !== "blocked" || seen.has(next)) return root;
    seen.add(next);
    root = next;
  }
}

function isTheOther({ survey, level, round }: LevelReport): boolean {
  const other: Level = level === "easy" ? "hard" : "easy";
  return round().verdict === "fail" && resemblance(survey, other) === 2;
}

/** How a part differs from the assignment, in terms that are the same on both difficulties. */
function faultOf({ survey, level, wins }: LevelReport, part: Part): unknown {
  const { reading, list, route } = survey;
  const wanted = route.menu.brief[level];
  if (part === "round") return reading.count > 0 && reading.count - wanted.shown;
  if (part === "list") return list && list.pictures.length > 1 && mismatch(list, wanted.pictures);
  const turns = wins()[0]?.turns ?? [];
  const last = turns.at(-1);
  if (last?.refused) return "refused";
  return [last?.state, last?.state === "won" && turns.length - wanted.rounds];
}
