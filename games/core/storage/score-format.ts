import * as v from "valibot";
import { fail, ok, type Result } from "../../../common/result";
import { parseJson, readableJson } from "../../../common/text";

const FORMAT = "recre-scores";
const VERSION = 1;

/** The result of one game. */
export interface Score {
  readonly game: string;
  /** The settings that make games comparable. Each set of them has its own table. */
  readonly settings: Readonly<Record<string, unknown>>;
  readonly score: number;
  readonly status: "won" | "lost";
  readonly tally: Readonly<Record<string, number>>;
  readonly assisted: boolean;
  /** False if the game came from a save whose position did not follow from its seed and moves. */
  readonly earned?: boolean;
  readonly seed: string;
  readonly name?: string;
  /** Stands for the moves, so that a game is not counted twice. Older scores have none. */
  readonly movesHash?: string;
  /** In ISO 8601. */
  readonly date: string;
}

/** Why a text gives no scores. */
export type BadScores =
  | { readonly code: "damagedScores"; readonly file: string }
  | { readonly code: "newer"; readonly file: string; readonly version: number };

/** The text of a scores file. */
export function makeScores(scores: readonly Score[]): string {
  return readableJson({ format: FORMAT, version: VERSION, scores });
}

/** Checks the text of a scores file. `file` is only for naming it in a problem. */
export function parseScores(text: string, file: string): Result<readonly Score[], BadScores> {
  const data = parseJson(text);
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), data)) {
    return fail({ code: "newer", file, version: data.version });
  }
  const score = v.object({
    game: v.string(),
    settings: v.record(v.string(), v.unknown()),
    score: v.number(),
    status: v.picklist(["won", "lost"]),
    tally: v.record(v.string(), v.number()),
    assisted: v.boolean(),
    earned: v.optional(v.boolean()),
    seed: v.string(),
    name: v.optional(v.string()),
    movesHash: v.optional(v.string()),
    date: v.pipe(
      v.string(),
      v.check((date) => !Number.isNaN(Date.parse(date))),
    ),
  });
  const shape = v.object({
    format: v.literal(FORMAT),
    version: v.literal(VERSION),
    scores: v.array(score),
  });
  return v.is(shape, data) ? ok(data.scores) : fail({ code: "damagedScores", file });
}
