// Lines that YAML would read without complaint, and not as their writer meant them.

import type { Fault } from "./mistake";

const LIST = /\b(?:shows|stays|never|plays|prints|p\d+)\s?:\s\[([^[\]"']*)\]/;
const WORDS_THEN_HASH = /^[\s-]*(?:title|brief|says|en|fr|shows|prints)\s?:\s+[\p{L}“«].*?\s#(.?)/u;

/** The first such line of an exercise's file, if it has one. */
export function pitfallIn(text: string): (Fault & { line: number }) | undefined {
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (hasDecimalComma(line)) return { code: "decimalComma", line: index + 1 };
    if (isCutByHash(line)) return { code: "hash", line: index + 1 };
  }
  return undefined;
}

/** "[1,5, 2,5]" would be four numbers. With commas of one sort, there is no doubt. */
function hasDecimalComma(line: string): boolean {
  const list = LIST.exec(line)?.[1] ?? "";
  return /\d,\d/.test(list) && /,\s|;/.test(list);
}

/** "Light LED #3" would end at "LED". After a step, a "#" that stands alone is a true comment. */
function isCutByHash(line: string): boolean {
  const next = WORDS_THEN_HASH.exec(line)?.[1];
  return next !== undefined && (next.trim() !== "" || !/^[\s-]*(shows|prints)/.test(line));
}
