import type { Phrases } from "../../../common/phrases";
import type { Action, Doubt, Expected } from "../reason";
import type { Brief, PlayedCriterion } from "../rubric";

/** All that the marker says in one language. Pupils and teachers both read it: no « tu », no « vous ». */
export interface MarkerWords {
  readonly titles: Readonly<Record<PlayedCriterion, (brief: Brief) => string>>;
  readonly actions: Phrases<Action, "type">;
  readonly expectations: Phrases<Expected, "type", Brief>;
  readonly doubts: Readonly<Record<Doubt, string>>;
  readonly tooSlow: string;
  expected(what: string): string;
  shown(what: string, seconds: number | undefined): string;
}
