import { dequal } from "dequal";
import type { PowerOn } from "../../../microbit/marking/play/trial";
import { exploreDifficulty, type Choice } from "../explore/difficulty";
import { Menu } from "../explore/menu";
import { readRound } from "../explore/round";
import { haveSameShape, resemblance, routeBackToEasy, surveyLevel } from "../explore/settings";
import { findRoute, startGame, type Route } from "../explore/start";
import { survey, type Survey } from "../explore/survey";
import type { Brief, Criterion } from "../rubric";
import { judgeDefault } from "./default";
import { evidenceOfChoice, judgeDifficulty } from "./difficulty";
import { judgeExit } from "./exit";
import { judgeLevel, type LevelReport } from "./level";
import { mismatch } from "./list";
import { judgeMenu } from "./menu";
import { blocked, doubtful, gravest, type Outcome } from "./outcome";
import { judgeScore } from "./score";
import { seenPictures } from "../../../microbit/marking/seen";

/** A criterion and its outcome. */
export type Judged = readonly [Criterion, Outcome];

/**
 * Plays a program and gives outcomes as they are reached, so that those stand if it runs out of
 * time. A criterion may come again with a fuller outcome. One that never comes is behind the menu.
 */
export function* judgeByPlaying(powerOn: PowerOn, brief: Brief): Generator<Judged> {
  const menu = new Menu(powerOn, brief);
  yield ["menu", judgeMenu(menu)];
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
  yield ["default-easy", judgeDefault(usual, easy ?? usual, easyReport?.win.verdict === "pass")];
  yield ["easy-round", easyReport?.round ?? noChoice];
  yield ["easy-list", easyReport?.list ?? noChoice];
  yield ["easy-win", easyReport?.win ?? noChoice];

  const hard = surveyLevel(route, choices, "hard") ?? (looksHard ? usual : undefined);
  const hardReport = hard && judgeLevel(hard, "hard");
  if (easy && easyReport && hard && hardReport) {
    yield* compareLevels(easy, easyReport, hard, hardReport);
    yield* judgeReturn(easy, hard, choices);
  } else {
    yield ["hard-round", hardReport?.round ?? noChoice];
    yield ["hard-list", hardReport?.list ?? noChoice];
    yield ["hard-win", hardReport?.win ?? noChoice];
  }

  const reports = [easyReport, hardReport].flatMap((report) => report ?? []);
  const overall = (part: Exclude<keyof LevelReport, "games">): Outcome => {
    const reached = reports.filter((report) => report[part] !== report.unreached);
    const seen = reached
      .map((report) => report[part])
      .filter(({ verdict }) => verdict !== "blocked");
    return gravest(seen) ?? reports[0]?.[part] ?? noChoice;
  };
  yield ["two-seconds", overall("seconds")];
  yield ["order", overall("order")];
  yield ["incorrect", overall("incorrect")];
  yield ["game-over", overall("gameOver")];
  const [first, ...others] = reports.flatMap(({ games }) => games);
  yield ["score", (first && judgeScore([first, ...others])) ?? overall("unreached")];
}

/** Why a difficulty was not played: it is not offered, or the way to choose it was not found. */
function withoutChoice(choices: readonly Choice[]): Outcome {
  const [first] = choices;
  if (!first) return blocked("menu");
  if (judgeDifficulty(choices).verdict !== "pass") return blocked("difficulty");
  return doubtful(evidenceOfChoice(first), "notUnderstood");
}

/** A fault that shows on both difficulties, or that gives one the other's game, is counted once. */
function* compareLevels(
  easy: Survey,
  onEasy: LevelReport,
  hard: Survey,
  onHard: LevelReport,
): Generator<Judged> {
  const { brief } = easy.route.menu;
  const once = (outcome: Outcome, isSame: boolean, first: Criterion): Outcome =>
    outcome.verdict === "fail" && isSame ? blocked(first) : outcome;
  const bothFail = (part: "round" | "list" | "win"): boolean => onEasy[part].verdict === "fail";
  const isEasyHard = onEasy.round.verdict === "fail" && resemblance(easy, "hard") === 2;
  const isHardEasy = onHard.round.verdict === "fail" && resemblance(hard, "easy") === 2;
  yield ["easy-list", once(onEasy.list, isEasyHard, "easy-round")];
  yield ["easy-win", once(onEasy.win, isEasyHard, "easy-round")];

  const excess = (one: Survey, level: "easy" | "hard"): number =>
    one.reading.count - brief[level].shown;
  const isSameRound =
    excess(easy, "easy") === excess(hard, "hard") ||
    hard.reading.count === 0 ||
    (isEasyHard && isHardEasy);
  yield ["hard-round", once(onHard.round, bothFail("round") && isSameRound, "easy-round")];

  const isSameList =
    !easy.list ||
    !hard.list ||
    hard.list.pictures.length < 2 ||
    dequal(mismatch(easy.list, brief.easy.pictures), mismatch(hard.list, brief.hard.pictures));
  yield [
    "hard-list",
    once(once(onHard.list, isHardEasy, "hard-round"), bothFail("list") && isSameList, "easy-list"),
  ];

  const ending = ({ games }: LevelReport, level: "easy" | "hard"): string =>
    `${games[0]?.turns.at(-1)?.state} ${(games[0]?.turns.length ?? 0) - brief[level].rounds}`;
  const isSameWin = ending(onEasy, "easy") === ending(onHard, "hard");
  yield [
    "hard-win",
    once(once(onHard.win, isHardEasy, "hard-round"), bothFail("win") && isSameWin, "easy-win"),
  ];
}

/** Choosing E may do nothing at all, which only shows once Hard has been chosen. */
function* judgeReturn(easy: Survey, hard: Survey, choices: readonly Choice[]): Generator<Judged> {
  const isTold = !haveSameShape(easy, hard) && easy.reading.count < hard.reading.count;
  const route =
    isTold && easy.technique && hard.technique ? routeBackToEasy(hard.route, choices) : undefined;
  if (!route) return;
  const openings = [1, 2].map((seed) => startGame(route, route.menu.open(seed)));
  const strict = { ...hard.reading, lastStays: hard.reading.lastStays };
  const rounds = openings.map(({ view }) => readRound(view, strict, false));
  const [{ trial } = { trial: undefined }] = openings;
  if (!trial || !rounds[0] || !rounds[1] || hard.reading.lastStays) return;
  const action = { type: "backToEasy" } as const;
  const evidence = {
    trial,
    action,
    expected: { type: "easyGame" } as const,
    shown: seenPictures(rounds[0]),
  };
  yield ["easy-round", doubtful(evidence, "staysHard")];
}
