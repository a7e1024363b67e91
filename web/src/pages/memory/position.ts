// Where a player of the memory game is, as the browser keeps it. It holds choices and no times, so
// it stays small however long the board has been on, and outlasts a change in the game's pace.

import * as v from "valibot";
import { randomShape, whole } from "../../../../common/shapes";
import { parseJson } from "../../../../common/text";

const HEADER = { format: "recre-memory", version: 1 } as const;

// Far more than a game has. It bounds the time that playing them again can take.
const MOST_PICKS = 100;

const names = v.pipe(v.array(v.string()), v.maxLength(MOST_PICKS), v.readonly());
const deal = v.object({ random: randomShape(), isHard: v.boolean() });
const position = v.object({
  seed: v.string(),
  /** The dice as the game under way found them, or as the next one will. */
  random: randomShape(),
  /** Its letter, once the board has shown one. */
  difficulty: v.nullable(v.string()),
  /** The game under way: the pictures that have been asked for, and the picks, right or wrong. */
  game: v.nullable(v.object({ pictures: names, picks: names })),
  /** The letter or picture that A+B would select. There is none between two picks. */
  cursor: v.nullable(v.string()),
  /** How the last game ended, until the next begins. */
  result: v.nullable(v.object({ won: v.boolean(), score: whole(), deal: v.optional(deal) })),
});

/** All that it takes to bring a new board to the same point. */
export type Position = Readonly<v.InferOutput<typeof position>>;

/** What decides one game's pictures. */
export type Deal = Readonly<v.InferOutput<typeof deal>>;

/** The letter of the hard difficulty. */
export const HARD = "H";

/** The deal of the game under way, or of the next one. */
export function dealAt({ random, difficulty }: Position): Deal {
  return { random, isHard: difficulty === HARD };
}

/** The text that keeps a position. */
export function makePosition(kept: Position): string {
  return JSON.stringify({ ...HEADER, ...kept });
}

/** The position in a text, or undefined if it is damaged or comes from a newer Récré. */
export function parsePosition(text: string): Position | undefined {
  const data = parseJson(text);
  const header = v.object({ format: v.literal(HEADER.format), version: v.literal(HEADER.version) });
  const read = v.safeParse(position, data);
  return v.is(header, data) && read.success ? read.output : undefined;
}
