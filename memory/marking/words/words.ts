import type { Phrases } from "../../../common/phrases";
import type { Action, Doubt, Expected, MemoryReason, Played } from "../reason";
import type { Brief, Criterion } from "../rubric";

/** All that the marker says in one language. Pupils and teachers both read it: no « tu », no « vous ». */
export interface MarkerWords {
  readonly titles: Readonly<Record<Criterion, (brief: Brief) => string>>;
  readonly actions: Phrases<Action, "type">;
  readonly expectations: Phrases<Expected, "type", Brief>;
  readonly doubts: Readonly<Record<Doubt, string>>;
  /** The reasons that do not come from playing. */
  readonly reasons: Phrases<Exclude<MemoryReason, Played | { code: "blocked" }>, "code">;
  expected(what: string): string;
  shown(what: string, seconds: number | undefined): string;
  blocked(criterion: string): string;
}
