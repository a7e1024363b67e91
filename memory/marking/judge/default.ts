import { Game } from "../explore/game";
import { playRight } from "../explore/scripts";
import { haveSameShape, resemblance } from "../explore/settings";
import type { Survey } from "../explore/survey";
import { blocked, broken, doubtful, holds, type Evidence, type Outcome } from "./outcome";
import { evidenceOfStart } from "./rounds";
import { evidenceOfTurn } from "./turns";

/**
 * `default-easy`: a game started with no choice made is an Easy one. It is held against the game
 * that choosing E gives, so that a fault of Easy itself is not counted twice.
 */
export function judgeDefault(usual: Survey, easy: Survey, isEasyWon: boolean): Outcome {
  const start = evidenceOfStart(usual, "easy");
  const evidence: Evidence = { ...start, expected: { type: "easyGame" } };
  const asEasy = resemblance(usual, "easy");
  if (usual.reading.count === 0)
    return easy.reading.count === 0 ? blocked("easy-round") : broken(evidence);
  if (asEasy < 2 && !haveSameShape(usual, easy)) {
    if (!usual.isCountSure) return doubtful(evidence, "notUnderstood");
    return broken(evidence);
  }
  if (asEasy === 0)
    return resemblance(usual, "hard") === 2 ? broken(evidence) : blocked("easy-round");
  if (!usual.technique || usual === easy || !isEasyWon) return holds(evidence);

  const { rounds } = usual.route.menu.brief.easy;
  const game = Game.start(usual.technique, 1);
  const turn = playRight(game, rounds);
  if (!turn || turn.state === "stuck" || (turn.state === "won" && game.turns.length === rounds)) {
    return holds(evidence);
  }
  const ending: Evidence = {
    ...evidenceOfTurn(game, turn, { type: "win", level: "easy" }),
    action: { type: "rounds", setting: "default", count: game.turns.length },
  };
  return turn.refused ? doubtful(ending, "notUnderstood") : broken(ending);
}
