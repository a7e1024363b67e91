import * as v from "valibot";
import { whole } from "../../common/shapes";
import { fail, type Result } from "../../common/result";
import { ICONS } from "../../microbit/board/icons";
import { FILE_CRITERIA, type FileCriterion } from "../../classroom/judges/reason";
import {
  numberBetween,
  parseRubric,
  section,
  value,
  type Reader,
  type Rubric,
  type RubricProblem,
} from "../../classroom/rubric";
import { mentions, type Messages } from "./messages";

/** The criteria and their usual weights. The first four are read from the files, the rest played. */
export const WEIGHTS = {
  compiles: 1,
  blocks: 2,
  readme: 1,
  python: 1,
  menu: 1,
  difficulty: 1,
  "default-easy": 1,
  "easy-round": 1,
  "hard-round": 1,
  "two-seconds": 1,
  "easy-list": 1,
  "hard-list": 1,
  order: 1,
  incorrect: 1,
  "game-over": 1,
  "easy-win": 1,
  "hard-win": 1,
  score: 1,
  exit: 1,
};

/** The id of a criterion. */
export type Criterion = keyof typeof WEIGHTS;

/** The id of a criterion that is judged by buttons and LEDs. */
export type PlayedCriterion = Exclude<Criterion, FileCriterion>;

/** Those criteria. */
export const PLAYED = Object.keys(WEIGHTS).slice(FILE_CRITERIA.length) as PlayedCriterion[];

/** The two difficulties. */
export type Level = "easy" | "hard";

/** What the assignment asks of one difficulty. */
export interface LevelBrief {
  /** How many pictures a round shows. */
  readonly shown: number;
  /** How many rounds win the game. */
  readonly rounds: number;
  /** The list to pick from, by the names of MakeCode's icons. */
  readonly pictures: readonly string[];
}

/** The values in the assignment that a teacher may change. */
export interface Brief extends Readonly<Record<Level, LevelBrief>> {
  /** How long each picture of a round stands. */
  readonly seconds: number;
  /** How many wrong picks end the game. */
  readonly mistakes: number;
  readonly messages: Messages;
}

const EASY_PICTURES = ["Heart", "Diamond", "Happy", "Square"];

/** The assignment as it is set. */
export const USUAL_RUBRIC: Rubric<Brief> = {
  outOf: 20,
  weights: WEIGHTS,
  brief: {
    easy: { shown: 2, rounds: 2, pictures: EASY_PICTURES },
    hard: { shown: 3, rounds: 3, pictures: [...EASY_PICTURES, "LeftTriangle", "Giraffe"] },
    seconds: 2,
    mistakes: 2,
    messages: {
      incorrect: "Incorrect",
      gameOver: "Game over",
      win: "Congratulations!",
      exit: "Bye",
    },
  },
};

/** The least and the most that a rubric can ask for. */
export const LIMITS = {
  shown: { min: 2, max: 5 },
  rounds: { min: 1, max: 5 },
  pictures: { min: 3, max: 8 },
  seconds: { min: 1, max: 5 },
  mistakes: { min: 1, max: 5 },
  message: { min: 2, max: 30 },
};

/** The icons that a list can hold. The cross cannot be told from the menu's X. */
export const PICTURE_NAMES = Object.keys(ICONS).filter((name) => name !== "No");

/** How long a picture may stand, in seconds. "Show icon" waits 0.6 before any pause begins. */
export function secondsAllowed({ seconds }: Brief): [least: number, most: number] {
  return [seconds - 0.2, seconds + 0.9];
}

/** Reads a rubric for the memory game. */
export function parseMemoryRubric(text: string): Result<Rubric<Brief>, RubricProblem> {
  const { easy, hard, seconds, mistakes } = USUAL_RUBRIC.brief;
  const readBrief = section<Brief>({
    easy: level(easy),
    hard: level(hard),
    seconds: numberBetween(LIMITS.seconds.min, LIMITS.seconds.max, seconds),
    mistakes: count(LIMITS.mistakes, mistakes),
    messages: readMessages,
  });
  return parseRubric(text, USUAL_RUBRIC, readBrief);
}

function count({ min, max }: typeof LIMITS.shown, usual: number): Reader<number> {
  const expected = {
    en: `a whole number from ${min} to ${max}`,
    fr: `un nombre entier de ${min} à ${max}`,
  };
  return value(whole(min, max), expected, usual);
}

function level(usual: LevelBrief): Reader<LevelBrief> {
  const { min, max } = LIMITS.pictures;
  // The editor's menu says "left triangle" where the code says "LeftTriangle".
  const iconNamed = (given: string): string =>
    PICTURE_NAMES.find(
      (name) => name.toLowerCase() === given.toLowerCase().replace(/[ _-]/g, ""),
    ) ?? "";
  const pictures = v.pipe(
    v.array(v.pipe(v.string(), v.transform(iconNamed), v.nonEmpty())),
    v.minLength(min),
    v.maxLength(max),
    v.check((list) => new Set(list.map((name) => ICONS[name])).size === list.length),
  );
  const expected = {
    en: `a list, in square brackets, of ${min} to ${max} different icons among ${PICTURE_NAMES.join(", ")}`,
    fr: `une liste, entre crochets, de ${min} à ${max} icônes différentes parmi ${PICTURE_NAMES.join(", ")}`,
  };
  return section<LevelBrief>({
    shown: count(LIMITS.shown, usual.shown),
    rounds: count(LIMITS.rounds, usual.rounds),
    pictures: value<readonly string[]>(pictures, expected, usual.pictures),
  });
}

function readMessages(given: unknown, field: string): Result<Messages, RubricProblem> {
  const shape = v.pipe(
    v.string(),
    v.maxLength(LIMITS.message.max),
    v.regex(/^[ -~]*$/),
    v.regex(/[a-z].*[a-z]/i),
  );
  const expected = {
    en: `a text of 2 letters to ${LIMITS.message.max} characters, with no accent, as the board shows none`,
    fr: `un texte de 2 lettres à ${LIMITS.message.max} caractères, sans accent, car la carte n'en affiche pas`,
  };
  const usual = USUAL_RUBRIC.brief.messages;
  const read = section<Messages>({
    incorrect: value(shape, expected, usual.incorrect),
    gameOver: value(shape, expected, usual.gameOver),
    win: value(shape, expected, usual.win),
    exit: value(shape, expected, usual.exit),
  })(given, field);
  if (!read.ok) return read;

  const texts = Object.values(read.value);
  if (texts.every((one) => texts.filter((other) => mentions(other, one)).length === 1)) return read;
  const distinct = {
    en: "messages of which none contains another",
    fr: "des messages dont aucun ne contient un autre",
  };
  return fail({ code: "badValue", field, expected: distinct });
}
