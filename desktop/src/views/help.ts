import { wrap, type Line } from "../terminal/text";
import type { Usage } from "../../../games/core/words";
import { usageTable } from "./widgets";

/** A help page: the rules in a few paragraphs, then the keys or commands. */
export function helpPage(
  about: readonly string[],
  usages: readonly Usage[],
  width: number,
): Line[] {
  return [
    ...about.flatMap((paragraph) => [...wrap(paragraph, width), ""]),
    ...usageTable(usages, width),
  ];
}
