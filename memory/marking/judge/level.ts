import type { Game } from "../explore/game";
import type { Survey } from "../explore/survey";
import type { Level } from "../rubric";
import { judgeList } from "./list";
import { playWithMistakes } from "./mistakes";
import { judgeOrder } from "./order";
import { blocked, doubtful, type Outcome } from "./outcome";
import { evidenceOfStart, judgeRound } from "./rounds";
import { judgeSeconds } from "./seconds";
import { playToWin, type Wins } from "./win";

/** What the game on one difficulty says of each criterion. Undefined is nothing. */
export interface LevelReport
  extends
    Record<"round" | "list" | "win", Outcome>,
    Record<"seconds" | "order" | "incorrect" | "gameOver", Outcome | undefined> {
  readonly level: Level;
  readonly survey: Survey;
  /** The games that were played to win. */
  readonly wins: readonly Game[];
  /** The games whose every pick the program took as it was meant, so that their score is known. */
  readonly scored: readonly Game[];
  /** Why it says nothing of a criterion. */
  readonly unreached: Outcome;
}

/** Plays the game on one difficulty, right and wrong. */
export function judgeLevel(survey: Survey, level: Level): LevelReport {
  const { technique, guess, reading } = survey;
  const player = technique ?? guess;
  const wins: Wins = player ? playToWin(player, level) : { games: [] };
  const round = judgeRound(survey, level, wins.games);
  const noGame = blocked(`${level}-round`);
  const isOver = round.verdict !== "pass" && (survey.list?.pictures.length ?? 0) < 2;
  const list = survey.list && !isOver ? judgeList(survey, survey.list, level) : noGame;
  const losses = technique && playWithMistakes(technique, level);
  const seconds = judgeSeconds(survey, losses ? [...wins.games, ...losses.games] : []);
  const seen = { level, survey, round, list, seconds, wins: wins.games };

  const unknown = doubtful(evidenceOfStart(survey, level), "notUnderstood");
  if (!technique || !losses) {
    let win = wins.outcome && wins.outcome.verdict !== "pass" ? wins.outcome : unknown;
    if (list.verdict === "fail") win = blocked(`${level}-list`);
    if (round.verdict === "fail" || isOver) win = noGame;
    const unreached = win.verdict === "fail" ? blocked(`${level}-win`) : win;
    const unplayed = { order: undefined, incorrect: undefined, gameOver: undefined };
    return { ...seen, ...unplayed, win, unreached, scored: [] };
  }

  const { incorrect, gameOver, games } = losses;
  const isSilent = incorrect?.verdict === "fail";
  const order = reading.count < 2 ? undefined : judgeOrder(technique, level, isSilent);
  const clean = wins.games.filter(({ turns }) => !turns.some(({ refused }) => refused));
  const scored = [...clean, ...(gameOver?.verdict === "blocked" ? [] : games)];
  const unreached = round.verdict === "fail" ? noGame : unknown;
  return { ...seen, win: wins.outcome ?? unreached, order, incorrect, gameOver, scored, unreached };
}
