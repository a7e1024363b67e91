import type { Game } from "../explore/game";
import type { Survey } from "../explore/survey";
import type { Level } from "../rubric";
import { judgeList } from "./list";
import { playWithMistakes } from "./mistakes";
import { judgeOrder } from "./order";
import { blocked, doubtful, type Outcome } from "./outcome";
import { evidenceOfStart, judgeRound, judgeSeconds } from "./rounds";
import { evidenceOfTurn } from "./turns";
import { playToWin } from "./win";

/** What the game on one difficulty says of each criterion. */
export interface LevelReport extends Record<
  "round" | "list" | "seconds" | "win" | "order" | "incorrect" | "gameOver",
  Outcome
> {
  /** The games in which a score may have been shown. */
  readonly games: readonly Game[];
  /** Why there is nothing to say of a criterion, for those that no game reached. */
  readonly unreached: Outcome;
}

/** Plays the game on one difficulty, right and wrong. */
export function judgeLevel(survey: Survey, level: Level): LevelReport {
  const { technique, firstTry, reading } = survey;
  const wins = technique && playToWin(technique, level, level === "easy" ? 2 : 1);
  const round = judgeRound(survey, level, wins?.games ?? []);
  const noGame = blocked(`${level}-round`);
  const isOver = round.verdict !== "pass" && (survey.list?.pictures.length ?? 0) < 2;
  const list = survey.list && !isOver ? judgeList(survey, survey.list, level) : noGame;
  const seconds = judgeSeconds(survey, wins?.games ?? []) ?? noGame;

  const turn = firstTry?.turns[0];
  const attempt =
    firstTry && turn
      ? evidenceOfTurn(firstTry, turn, { type: "goesOn" })
      : evidenceOfStart(survey, level);
  let unreached = doubtful(attempt, "notUnderstood");
  if (!technique && list.verdict === "fail") unreached = blocked(`${level}-list`);
  if (!technique && (round.verdict === "fail" || isOver)) unreached = noGame;

  const losses = technique && playWithMistakes(technique, level === "easy" ? 0 : 1);
  const incorrect = losses?.incorrect ?? unreached;
  const isSilent = incorrect.verdict === "fail";
  const order = technique && (reading.count < 2 ? noGame : judgeOrder(technique, level, isSilent));
  return {
    round,
    list,
    seconds,
    win: wins?.outcome ?? unreached,
    order: order ?? unreached,
    incorrect,
    gameOver: losses?.gameOver ?? unreached,
    games: [
      ...(wins?.games ?? []).filter(({ turns }) => !turns.some(({ refused }) => refused)),
      ...(losses?.games ?? []),
    ],
    unreached,
  };
}
