// Finding one's way among the levels that come with a game.

import { dequal } from "dequal/lite";
import { LANGUAGES } from "../../../common/language";
import { fold } from "../../../common/vocabulary";
import type { Level, Levels, Puzzle, ShippedLevel } from "./level";

/** The shipped level that goes by this name, number or title. */
export function shippedNamed({ shipped }: Levels, name: string): ShippedLevel | undefined {
  const word = fold(name);
  if (/^\d+$/.test(word)) return shipped[Number(word) - 1];
  return shipped.find((level) =>
    [level.name, ...Object.values(level.title)].map(fold).includes(word),
  );
}

/** The shipped level with this puzzle. */
export function shippedLike(
  { shipped }: Levels,
  { rows, numbers }: Puzzle,
): ShippedLevel | undefined {
  return shipped.find((level) => dequal([level.rows, level.numbers], [rows, numbers]));
}

/** A shipped level's place in its game's list, from 1. */
export function numberOf({ shipped }: Levels, level: ShippedLevel): number {
  return shipped.indexOf(level) + 1;
}

/** The shipped level that follows this one, unless it is the last or not shipped. */
export function nextLevel(levels: Levels, puzzle: Puzzle): ShippedLevel | undefined {
  const shipped = shippedLike(levels, puzzle);
  return shipped && levels.shipped[numberOf(levels, shipped)];
}

/**
 * A level without the words that it has left over from one of ours. An author rewrites them in one
 * language, and readers of the other must not get ours. A new title drops our idea too.
 */
export function withOwnCaptions({ shipped }: Levels, level: Level): Level {
  const source = shipped.find(({ title, idea }) =>
    LANGUAGES.some((lang) => title[lang] === level.title[lang] && idea[lang] === level.idea[lang]),
  );
  if (!source) return level;
  const own = (caption: "title" | "idea"): [string, string][] =>
    Object.entries(level[caption]).filter(
      ([, text]) => text && !Object.values(source[caption]).includes(text),
    );
  const idea = Object.fromEntries(own("idea"));
  if (own("title").length > 0) return { ...level, title: Object.fromEntries(own("title")), idea };
  return own("idea").length > 0 ? { ...level, idea } : level;
}
