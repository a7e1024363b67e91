// What can be programmed, and where each thing is in the workshop's addresses.

import { functionsOf } from "../../../../bots/functions";
import type { Task } from "../../../../bots/tasks/task";
import { excerpt } from "../../../../common/format";
import { inEachLanguage } from "../../../../common/language";
import { ok, type Result } from "../../../../common/result";
import { GAMES } from "../../../../games/catalogue";
import {
  hasLevels,
  type GameDefinition,
  type GameWithLevels,
} from "../../../../games/core/definition";
import type { Level } from "../../../../games/core/levels/level";
import { openLevel } from "../../../../games/core/levels/open";
import { levelArgument } from "../../../../games/core/levels/option";
import { levelProblem } from "../../../../games/core/levels/problem-words";
import { nextLevel, shippedNamed, withOwnCaptions } from "../../../../games/core/levels/shipped";
import { makeLevel } from "../../../../games/core/levels/text";
import { captionIn, levelTitle, starScale } from "../../../../games/core/levels/words";
import { refuse, type Refusal } from "../../engine/refusal";
import { makeAddress, parseAddress, type CarriedFiles } from "../../shell/address";
import { SITE_WORDS } from "../../shell/words";
import { COURSE } from "./course";
import type { Step } from "./course/step";
import { WORKSHOP_WORDS } from "./words";

/** A task, and where it stands in the workshop. It is all that the bench needs. */
export interface Place {
  /** Its address after `#/workshop/`. Programs and results are kept under it. */
  readonly id: string;
  readonly task: Task;
  /** For a step of the course. */
  readonly step?: Step;
  /** For an exercise, whose one program is for several tasks: the id of this one's check. */
  readonly check?: string;
  readonly givesStars?: boolean;
  /** The id of the place that follows it. */
  readonly next?: string;
}

/** What the id of a teacher's exercise starts with. The rest carries the exercise. */
export const EXERCISE_PLACE = "exercise";

/** What a place's results are kept under. */
export function resultKey({ id, check }: Place): string {
  return check === undefined ? id : `${id}#${check}`;
}

// How many games a bot is tried on.
const BOT_GAMES = 20;

/** The games that have functions of their own. */
export const PROGRAMMABLE = GAMES.filter(
  ({ rules }) => functionsOf(rules.name).length > functionsOf("").length,
);

/** The address of a place, with any more options and files. */
export function addressOf(
  id: string,
  options: Record<string, unknown> = {},
  files?: CarriedFiles,
): string {
  const { name, path, query } = parseAddress(id);
  return makeAddress(
    ["workshop", name, ...path].join("/"),
    { ...Object.fromEntries(query), ...options },
    files,
  );
}

/** The id of a step. */
export function stepId({ name }: Step): string {
  return `course/${name}`;
}

/** The id of a level: ours by its name, any other by its text. */
export function levelId({ levels }: GameWithLevels, level: Level): string {
  return `${levels.game}?${new URLSearchParams({ level: levelArgument(levels, level) })}`;
}

/** The place that an address names: `course/3`, `train?level=7`, or a game alone for its bot. */
export function placeAt(path: readonly string[], query: URLSearchParams): Result<Place, Refusal> {
  const [name, which] = path;
  const index = COURSE.findIndex(
    (step, i) => name === "course" && [step.name, `${i + 1}`].includes(which ?? ""),
  );
  const [step, next] = [COURSE[index], COURSE[index + 1]];
  if (step) return ok({ id: stepId(step), task: step, step, next: next && stepId(next) });

  const game = PROGRAMMABLE.find(({ rules }) => rules.name === name && which === undefined);
  const level = query.get("level");
  if (game && level === null) return ok(botPlace(game));
  if (game && level !== null && hasLevels(game)) return levelPlace(game, level);
  return refuse("noPlace", (lang) =>
    SITE_WORDS[lang].noSuchPage(excerpt(["workshop", ...path].join("/"))),
  );
}

/** The place that has this id. */
export function placeOf(id: string): Result<Place, Refusal> {
  const { name, path, query } = parseAddress(id);
  return placeAt([name, ...path], query);
}

function botPlace({ rules, words }: GameDefinition): Place {
  const task: Task = {
    title: inEachLanguage((lang) => WORKSHOP_WORDS[lang].botTitle(words[lang].title)),
    brief: inEachLanguage((lang) => WORKSHOP_WORDS[lang].botBrief),
    game: rules.name,
    games: { count: BOT_GAMES },
    goal: {},
  };
  return { id: rules.name, task };
}

function levelPlace(game: GameWithLevels, asked: string): Result<Place, Refusal> {
  const { levels } = game;
  const shipped = shippedNamed(levels, asked);
  const opened = openLevel(levels, shipped ? makeLevel(levels, shipped) : asked);
  if (!opened.ok) return refuse("badLevel", (lang) => levelProblem(levels, opened.error, lang));
  const level = opened.value;
  const { idea } = withOwnCaptions(levels, level);
  const task: Task = {
    title: inEachLanguage((lang) => levelTitle(levels, level, lang)),
    brief: inEachLanguage((lang) =>
      `${captionIn(idea, lang)} ${levels.words[lang].goal} ${starScale(levels, level.par, lang)}`.trim(),
    ),
    game: levels.game,
    games: { levels: [level.text] },
    goal: { wins: true },
  };
  const next = nextLevel(levels, level);
  return ok({
    id: levelId(game, level),
    task,
    givesStars: true,
    next: next && levelId(game, next),
  });
}
