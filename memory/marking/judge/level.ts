import type { Game } from "../explore/game";
import type { Survey } from "../explore/survey";
import type { Level } from "../rubric";
import { lazy } from "./lazy";
import { judgeList } from "./list";
import { playWithMistakes } from "./mistakes";
import { judgeOrder } from "./order";
import { blocked, doubtful, type Outcome } from "./outcome";
import { evidenceOfStart, judgeRound } from "./rounds";
import { judgeSeconds } from "./seconds";
import { playToWin, type Wins } from "./win";

/**
 * What the game on one difficulty says of each criterion. Undefined is nothing. Each part is
 * played when it is first asked for, so that one which throws costs no other.
 */
export interface LevelReport
  extends
    Record<"round" | "list" | "win", () => Outcome>,
    Record<"seconds" | "order" | "incorrect" | "gameOver", () => Outcome | undefined> {
  readonly level: Level;
  readonly survey: Survey;
  /** The games that were played to win. */
  wins(): readonly Game[];
  /** The games whose every pick the program took as it was meant, so that their score is known. */
  scored(): readonly Game[];
  /** Why it says nothing of a criterion. */
  unreached(): Outcome;
}

/** Plays the game on one difficulty, right and wrong. */
export function judgeLevel(survey: Survey, level: Level): LevelReport {
  const { technique, guess, reading } = survey;
  const player = technique ?? guess;
  const won = lazy((): Wins => (player ? playToWin(player, level) : { games: [] }));
  const lost = lazy(() => technique && playWithMistakes(technique, level));
  const wins = (): readonly Game[] => won().games;
  const incorrect = (): Outcome | undefined => lost()?.incorrect;
  const gameOver = (): Outcome | undefined => lost()?.gameOver;

  const noGame = blocked(`${level}-round`);
  const round = lazy(() => judgeRound(survey, level, wins()));
  const isOver = (): boolean =>
    (survey.list?.pictures.length ?? 0) < 2 && round().verdict !== "pass";
  const list = lazy(() =>
    survey.list && !isOver() ? judgeList(survey, survey.list, level) : noGame,
  );
  const unknown = (): Outcome => doubtful(evidenceOfStart(survey, level), "notUnderstood");

  function win(): Outcome {
    const { outcome } = won();
    if (technique) return outcome ?? unreached();
    if (round().verdict === "fail" || isOver()) return noGame;
    if (list().verdict === "fail") return blocked(`${level}-list`);
    return outcome && outcome.verdict !== "pass" ? outcome : unknown();
  }

  function unreached(): Outcome {
    if (technique) return round().verdict === "fail" ? noGame : unknown();
    return win().verdict === "fail" ? blocked(`${level}-win`) : win();
  }

  function seconds(): Outcome | undefined {
    const losses = lost();
    return judgeSeconds(survey, losses ? [...wins(), ...losses.games] : []);
  }

  function order(): Outcome | undefined {
    if (!technique || reading.count < 2) return undefined;
    return judgeOrder(technique, level, incorrect()?.verdict === "fail");
  }

  function scored(): Game[] {
    const losses = lost();
    if (!losses) return [];
    const clean = wins().filter(({ turns }) => !turns.some(({ refused }) => refused));
    return [...clean, ...(gameOver()?.verdict === "blocked" ? [] : losses.games)];
  }

  const parts = { round, list, win, seconds, order, incorrect, gameOver };
  return { level, survey, wins, scored, unreached, ...parts };
}
