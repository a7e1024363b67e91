// A draft is a level that is still being drawn. It may be no playable level yet, so it is kept as
// JSON and not as a level's text.

import * as v from "valibot";
import { whole } from "../../../common/shapes";
import { parseJson, readableJson } from "../../../common/text";
import type { Level, Levels } from "./level";

const HEADER = { format: "recre-level-draft", version: 1 } as const;

/** The text that keeps a draft. */
export function makeDraft({ game }: Levels, { title, idea, numbers, rows }: Level): string {
  return readableJson({ ...HEADER, game, title, idea, numbers, rows });
}

/** The draft in a text, or undefined if it holds none of this game. */
export function parseDraft(levels: Levels, text: string): Level | undefined {
  const { game, width, height } = levels;
  const symbols = levels.tiles.flatMap((tile) => [...tile.symbols]);
  const caption = v.object({ en: v.optional(v.string()), fr: v.optional(v.string()) });
  const numbers = Object.entries(levels.numbers).map(
    ([name, { min, max }]) => [name, whole(min, max)] as const,
  );
  const row = v.pipe(
    v.string(),
    v.minLength(width.min),
    v.maxLength(width.max),
    v.check((cells) => [...cells].every((cell) => symbols.includes(cell))),
  );
  const shape = v.object({
    format: v.literal(HEADER.format),
    version: v.literal(HEADER.version),
    game: v.literal(game),
    title: caption,
    idea: caption,
    numbers: v.object(Object.fromEntries(numbers)),
    rows: v.pipe(
      v.array(row),
      v.minLength(height.min),
      v.maxLength(height.max),
      v.everyItem((each, _, all) => each.length === all[0]?.length),
    ),
  });
  const read = v.safeParse(shape, parseJson(text));
  if (!read.success) return undefined;
  const { title, idea, rows } = read.output;
  return { title, idea, numbers: read.output.numbers, rows };
}
