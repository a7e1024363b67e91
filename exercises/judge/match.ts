// Holds the expectations that follow an action against what the boards have given since.

import type { Expectation } from "../format/exercise";
import type { Answer } from "./answer";
import type { Scene } from "./scenes";
import { Search, type NearMiss, type Progress } from "./search";

/** The scene that met each expectation, or the first expectation that nothing meets. */
export type Match =
  { readonly isMet: true; readonly scenes: readonly (Scene | undefined)[] } | Miss;

/** An expectation that is not met, by its place. */
export interface Miss extends NearMiss {
  readonly isMet: false;
  readonly index: number;
}

/**
 * Finds scenes that meet the expectations in their order. A lenient judge also takes what only a
 * person could decide on: another drawing, a time that is nearly right, a text that says more.
 */
export function match(expected: readonly Expectation[], answer: Answer, isLenient: boolean): Match {
  const dead = new Set<string>();
  let furthest: Miss = { isMet: false, index: 0 };

  function from(index: number, progress: Progress): (Scene | undefined)[] | undefined {
    const one = expected[index];
    if (!one) return [];
    const search = new Search(one, expected, answer, progress, isLenient);
    for (const scene of search.candidates()) {
      const key = `${index} ${scene?.at ?? progress.at}`;
      if (dead.has(key)) continue;
      const rest = from(index + 1, search.after(scene));
      if (rest) return [scene, ...rest];
      dead.add(key);
    }
    const isFurther = index > furthest.index || (index === furthest.index && !furthest.scene);
    if (isFurther) furthest = { isMet: false, index, ...search.nearest };
    return undefined;
  }

  const scenes = from(0, { last: {}, heldUntil: -Infinity });
  return scenes ? { isMet: true, scenes } : furthest;
}
