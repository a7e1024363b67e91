// A game exercise that is being written in the form, and may not be finished.

import * as v from "valibot";
import { gameOf, PLAYABLE } from "../../bots/playable";
import { inEachLanguage, type Language, type Translated } from "../../common/language";
import { fail, type Result } from "../../common/result";
import { parseJson } from "../../common/text";
import { filledIn, nextHead } from "../drafts/draft";
import { sayExerciseProblem } from "../format/problem-words";
import { USUAL_OUT_OF } from "../format/read";
import { PRACTICE, type GameCheck, type GameExercise } from "./exercise";
import { freshSeed, parseGameExercise } from "./read";
import { FILE_WORDS, hasOwnName } from "./words";
import { writeGameExercise } from "./write";

const HEADER = { format: "recre-game-draft", version: 1 } as const;
const NO_WORDS: Translated<string> = { en: "", fr: "" };
const USUAL_GAMES = 20;

const words = v.object({ en: v.string(), fr: v.string() });
const amount = v.optional(v.number());
const head = { id: v.string(), says: words, points: v.number(), isSecret: v.boolean() };
const shape = v.object({
  format: v.literal(HEADER.format),
  version: v.literal(HEADER.version),
  exercise: v.object({
    title: words,
    brief: words,
    outOf: v.number(),
    game: v.picklist(PLAYABLE.map(({ rules }) => rules.name)),
    seed: v.string(),
    checks: v.array(
      v.union([
        v.object({ ...head, levels: v.array(v.string()), overPar: amount, instructions: amount }),
        v.object({
          ...head,
          games: v.number(),
          settings: v.record(v.string(), v.unknown()),
          mean: amount,
          wins: v.boolean(),
        }),
      ]),
    ),
  }),
});

/** How a browser keeps a draft. */
export const GAME_DRAFT_FORMAT = {
  make: (exercise: GameExercise): string => JSON.stringify({ ...HEADER, exercise }),
  parse(text: string): GameExercise | undefined {
    const data = parseJson(text);
    return v.is(shape, data) ? data.exercise : undefined;
  },
};

/** What a teacher starts from: a seed of its own, and one check. */
export function blankExercise(game: string): GameExercise {
  const checks = [nextCheck([], gameOf({ game }).levels ? "levels" : "games")];
  return { title: NO_WORDS, brief: NO_WORDS, outOf: USUAL_OUT_OF, game, seed: freshSeed(), checks };
}

/** An exercise as a draft. It always has a seed, and a check's usual name follows what it asks. */
export function draftOf(exercise: GameExercise): GameExercise {
  const checks = exercise.checks.map((check) => ({
    ...check,
    says: hasOwnName(check, gameOf(exercise)) ? check.says : NO_WORDS,
  }));
  return { ...exercise, checks, seed: exercise.seed === PRACTICE ? freshSeed() : exercise.seed };
}

/** One more check, with an id that none of these has. */
export function nextCheck(checks: readonly GameCheck[], sort: "levels" | "games"): GameCheck {
  const start = nextHead(checks);
  if (sort === "levels") return { ...start, levels: [] };
  return { ...start, games: USUAL_GAMES, settings: {}, wins: false };
}

/** The file that a draft stands for. It is finished if that file can be read. */
export function fileOfDraft(draft: GameExercise): string {
  return writeGameExercise({
    ...draft,
    title: filledIn(draft.title),
    brief: filledIn(draft.brief),
    checks: draft.checks.map((check) => ({ ...check, says: filledIn(check.says) })),
  });
}

/** Why a draft is not finished. */
export interface Lack {
  readonly code: "unfinished";
  readonly why: Translated<string>;
}

/** The exercise that a draft stands for, or the first thing that it lacks. */
export function finishedDraft(draft: GameExercise): Result<GameExercise, Lack> {
  const { title, brief, checks } = draft;
  const lack = (say: (lang: Language) => string): Result<never, Lack> =>
    fail({ code: "unfinished", why: inEachLanguage(say) });
  if (!filledIn(title).en || !filledIn(brief).en)
    return lack((lang) => FILE_WORDS[lang].needsWords);
  if (checks.length === 0) return lack((lang) => FILE_WORDS[lang].needsCheck);
  for (const [i, check] of checks.entries()) {
    const isEmpty =
      "levels" in check ? check.levels.length === 0 : check.mean === undefined && !check.wins;
    if (isEmpty)
      return lack((lang) =>
        FILE_WORDS[lang]["levels" in check ? "needsLevel" : "needsMean"](i + 1),
      );
  }
  const read = parseGameExercise(fileOfDraft(draft));
  return read.ok ? read : lack((lang) => sayExerciseProblem(read.error, lang));
}
