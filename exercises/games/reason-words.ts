// Why a program passed or failed a check, for a pupil or a teacher. It never gives a game's seed.

import { gameOf } from "../../bots/playable";
import { explainFault } from "../../bots/tasks/words";
import { explainFileReason } from "../../classroom/judges/words";
import type { Finding } from "../../classroom/verdict";
import { excerpt, formatNumber } from "../../common/format";
import type { Language, Translated } from "../../common/language";
import { PRACTICE, type GameCheck, type GameExercise } from "./exercise";
import type { GameReason, Shown } from "./judge";
import { titleOfLevel } from "./words";

const MAX_ERROR = 200;

const en = {
  won: (count: number): string =>
    count > 1 ? `It wins all ${count} levels.` : "It wins the level.",
  mean: (mean: string) => `Its mean score is ${mean}.`,
  practice: "These are practice games: marking deals others.",
  game: (number: number, count: number) => `Game ${number} of ${count}`,
  line: (line: number) => `line ${line}`,
  worst: (score: string) => `This is its worst, with ${score}.`,
  refused: (command: string, line?: number) =>
    `Its move “${command}” was refused${line ? ` on line ${line}` : ""}.`,
  tooLong: (count: number, limit: number) =>
    `It wins, but with ${count} instructions. The limit is ${limit}.`,
};

const fr: typeof en = {
  won: (count) => (count > 1 ? `Il gagne les ${count} niveaux.` : "Il gagne le niveau."),
  mean: (mean) => `Son score moyen est de ${mean}.`,
  practice: "Ce sont des parties d'entraînement : la correction en tire d'autres.",
  game: (number, count) => `Partie ${number} sur ${count}`,
  line: (line) => `ligne ${line}`,
  worst: (score) => `C'est la pire, avec ${score}.`,
  refused: (command, line) =>
    `Son coup « ${command} » a été refusé${line ? ` à la ligne ${line}` : ""}.`,
  tooLong: (count, limit) =>
    `Il gagne, mais avec ${count} instructions. La limite est de ${limit}.`,
};

const WORDS: Translated<typeof en> = { en, fr };

/** A finding on one of an exercise's checks, in a few sentences. */
export function explainFinding(
  { id, reason }: Finding<GameReason>,
  exercise: GameExercise,
  lang: Language,
): string {
  if (reason.code !== "played") return explainFileReason({ reason }, (other) => other, lang);
  const words = WORDS[lang];
  const check = exercise.checks.find((each) => each.id === id);
  if (!check) throw new TypeError(`There is no check called ${id}`);
  const { fault, shown, mean } = reason;
  if (fault?.code === "tooLong") return words.tooLong(fault.count, fault.limit);
  const success =
    "levels" in check ? words.won(check.levels.length) : words.mean(formatNumber(mean, lang));
  return [
    fault && explainFault(fault, gameOf(exercise), lang),
    shown ? explainGame(shown, check, exercise, lang) : success,
    "games" in check && exercise.seed === PRACTICE && words.practice,
  ]
    .filter(Boolean)
    .join(" ");
}

function explainGame(
  shown: Shown,
  check: GameCheck,
  exercise: GameExercise,
  lang: Language,
): string {
  const words = WORDS[lang];
  const game = gameOf(exercise);
  const { index, score, fault, refusal } = shown;
  const name =
    "games" in check
      ? words.game(index + 1, check.games)
      : game.levels && titleOfLevel(game.levels, check.levels[index] ?? "", lang);
  const where = fault?.line ? `${name}, ${words.line(fault.line)}.` : `${name}.`;
  const what = fault
    ? excerpt(explainFault(fault, game, lang), MAX_ERROR)
    : words.worst(formatNumber(score, lang));
  const sentences = [where, /[.?!…]$/.test(what) ? what : `${what}.`];
  if (refusal) sentences.push(words.refused(refusal.command, refusal.line));
  return sentences.join(" ");
}
