import type { PowerOn } from "../../../microbit/watch/trial";
import { exploreDifficulty, type Choice } from "../explore/difficulty";
import { Menu } from "../explore/menu";
import { findWalk } from "../explore/menu-walk";
import { resemblance, surveyLevel } from "../explore/settings";
import { findRoute, type Route } from "../explore/start";
import { survey } from "../explore/survey";
import type { Brief, Criterion } from "../rubric";
import { judgeDefault } from "./default";
import { evidenceOfChoice, judgeDifficulty, judgeReturnToEasy } from "./difficulty";
import { judgeExit } from "./exit";
import { judgeLevel } from "./level";
import { judgeMenu } from "./menu";
import { countedOnce, PARTS } from "./once";
import { blocked, doubtful, gravest, type Outcome } from "./outcome";
import { judgeScore } from "./score";

/** A criterion and its outcome. */
export type Judged = readonly [Criterion, Outcome];

/**
 * Plays a program and gives outcomes as they are reached, so that those stand if it runs out of
 * time. A criterion may come again with a fuller outcome. One that never comes is behind the menu.
 */
export function* judgeByPlaying(powerOn: PowerOn, brief: Brief): Generator<Judged> {
  const { walk, isSure } = findWalk(powerOn);
  yield ["menu", judgeMenu(walk, isSure)];
  const menu = new Menu(powerOn, walk, brief);
  const choices = menu.has("D") ? exploreDifficulty(menu) : [];
  yield ["difficulty", judgeDifficulty(choices)];
  const route = findRoute(menu);
  yield ["exit", judgeExit(route)];
  if (menu.has("S")) yield* judgeGames(route, choices);
}

function* judgeGames(route: Route, choices: readonly Choice[]): Generator<Judged> {
  const usual = survey(route);
  const looksHard = resemblance(usual, "hard") === 2 && resemblance(usual, "easy") < 2;
  // Where a difficulty cannot be chosen, the game that starts with no choice stands in for it.
  const easy = surveyLevel(route, choices, "easy") ?? (looksHard ? undefined : usual);
  const easyReport = easy && judgeLevel(easy, "easy");
  const noChoice = withoutChoice(choices);
  const isEasySound = easyReport?.win.verdict === "pass" && easyReport.round.verdict === "pass";
  yield ["default-easy", judgeDefault(usual, easy ?? usual, isEasySound)];
  for (const part of PARTS)
    yield [`easy-${part}`, easyReport ? countedOnce(easyReport, part) : noChoice];

  const hard = surveyLevel(route, choices, "hard") ?? (looksHard ? usual : undefined);
  const hardReport = hard && judgeLevel(hard, "hard");
  for (const part of PARTS) {
    yield [`hard-${part}`, hardReport ? countedOnce(hardReport, part, easyReport) : noChoice];
  }
  const staysHard = isEasySound && easy && hard && judgeReturnToEasy(easy, hard, choices);
  if (staysHard) yield ["easy-round", staysHard];

  const reports = [easyReport, hardReport].flatMap((report) => report ?? []);
  const unreached = reports[0]?.unreached ?? noChoice;
  const overall = (part: "seconds" | "order" | "incorrect" | "gameOver"): Outcome =>
    gravest(reports.map((report) => report[part])) ?? unreached;
  yield ["two-seconds", overall("seconds")];
  yield ["order", overall("order")];
  yield ["incorrect", overall("incorrect")];
  yield ["game-over", overall("gameOver")];
  yield ["score", judgeScore(reports.flatMap(({ scored }) => scored)) ?? unreached];
}

/** Why a difficulty was not played: it is not offered, or the way to choose it was not found. */
function withoutChoice(choices: readonly Choice[]): Outcome {
  const [first] = choices;
  if (!first) return blocked("menu");
  if (judgeDifficulty(choices).verdict !== "pass") return blocked("difficulty");
  return doubtful(evidenceOfChoice(first), "notUnderstood");
}
