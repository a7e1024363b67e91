import type { PowerOn } from "../../../microbit/watch/trial";
import { exploreDifficulty, type Choice } from "../explore/difficulty";
import { Menu } from "../explore/menu";
import { findWalk } from "../explore/menu-walk";
import { resemblance, surveyLevel } from "../explore/settings";
import { findRoute, type Route } from "../explore/start";
import { survey } from "../explore/survey";
import type { Brief, PlayedCriterion } from "../rubric";
import { judgeDefault } from "./default";
import { evidenceOfChoice, judgeDifficulty, judgeReturnToEasy } from "./difficulty";
import { judgeExit } from "./exit";
import { lazy } from "./lazy";
import { judgeLevel, type LevelReport } from "./level";
import { judgeMenu } from "./menu";
import { countedOnce, PARTS, type Part } from "./once";
import { blocked, doubtful, gravest, type Outcome } from "./outcome";
import { judgeScore } from "./score";

/** A criterion and its judge. One that comes again may give a fuller outcome, or nothing. */
export type Judge = readonly [PlayedCriterion, () => Outcome | undefined];

/**
 * The judges of every played criterion, in the order to call them. They share what they find out,
 * and nothing is played until one needs it. So one that throws, or runs out of time, costs only
 * those that need the same thing.
 */
export function judgesByPlaying(powerOn: PowerOn, brief: Brief): Judge[] {
  const found = lazy(() => findWalk(powerOn));
  const menu = lazy(() => new Menu(powerOn, found().walk, brief));
  const choices = lazy(() => (menu().has("D") ? exploreDifficulty(menu()) : []));
  const route = lazy(() => findRoute(menu()));
  return [
    ["menu", () => judgeMenu(powerOn, found().walk, found().isSure)],
    ["difficulty", () => judgeDifficulty(choices())],
    ["exit", () => judgeExit(route())],
    ...judgesOfGames(route, choices).map(([id, judge]): Judge => {
      return [id, () => (menu().has("S") ? judge() : blocked("menu"))];
    }),
  ];
}

function judgesOfGames(route: () => Route, choices: () => readonly Choice[]): Judge[] {
  const usual = lazy(() => survey(route()));
  const looksHard = (): boolean =>
    resemblance(usual(), "hard") === 2 && resemblance(usual(), "easy") < 2;
  // Where a difficulty cannot be chosen, the game that starts with no choice stands in for it.
  const easy = lazy(() => {
    const game = surveyLevel(route(), choices(), "easy") ?? (looksHard() ? undefined : usual());
    return game && judgeLevel(game, "easy");
  });
  const hard = lazy(() => {
    const game = surveyLevel(route(), choices(), "hard") ?? (looksHard() ? usual() : undefined);
    return game && judgeLevel(game, "hard");
  });
  const isEasySound = (): boolean =>
    easy()?.win().verdict === "pass" && easy()?.round().verdict === "pass";
  const reports = (): LevelReport[] => [easy(), hard()].flatMap((report) => report ?? []);
  const unreached = (): Outcome => reports()[0]?.unreached() ?? withoutChoice(choices());

  const onLevel = (part: Part, report?: LevelReport, earlier?: LevelReport): Outcome =>
    report ? countedOnce(report, part, earlier) : withoutChoice(choices());
  const overall = (part: "seconds" | "order" | "incorrect" | "gameOver"): Outcome =>
    gravest(reports().map((report) => report[part]())) ?? unreached();
  const backOnEasy = (): Outcome | undefined => {
    const [first, second] = [easy(), hard()];
    if (!first || !second || !isEasySound()) return undefined;
    return judgeReturnToEasy(first.survey, second.survey, choices());
  };
  return [
    ["default-easy", () => judgeDefault(usual(), easy()?.survey ?? usual(), isEasySound())],
    ...PARTS.map((part): Judge => [`easy-${part}`, () => onLevel(part, easy())]),
    ...PARTS.map((part): Judge => [`hard-${part}`, () => onLevel(part, hard(), easy())]),
    ["easy-round", backOnEasy],
    ["two-seconds", () => overall("seconds")],
    ["order", () => overall("order")],
    ["incorrect", () => overall("incorrect")],
    ["game-over", () => overall("gameOver")],
    ["score", () => judgeScore(reports().flatMap((report) => report.scored())) ?? unreached()],
  ];
}

/** Why a difficulty was not played: it is not offered, or the way to choose it was not found. */
function withoutChoice(choices: readonly Choice[]): Outcome {
  const [first] = choices;
  if (!first) return blocked("menu");
  if (judgeDifficulty(choices).verdict !== "pass") return blocked("difficulty");
  return doubtful(evidenceOfChoice(first), "notUnderstood");
}
