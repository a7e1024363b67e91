import { gameOf } from "../../bots/playable";
import { USUAL_OUT_OF } from "../format/read";
import { wordsData, writeFile } from "../format/write";
import { GAME_KIND, type GameCheck, type GameExercise } from "./exercise";
import { hasOwnName } from "./words";

/** The text of a game exercise's file. What has its usual value is left out. */
export function writeGameExercise(exercise: GameExercise): string {
  const { title, brief, outOf, game, seed, keptBack, checks } = exercise;
  return writeFile({
    kind: GAME_KIND,
    game,
    title: wordsData(title),
    brief: wordsData(brief),
    outOf: outOf === USUAL_OUT_OF ? undefined : outOf,
    seed: checks.some((check) => "games" in check) ? seed : undefined,
    keptBack,
    checks: checks.map((check) => checkData(check, exercise)),
  });
}

function checkData(check: GameCheck, exercise: GameExercise): object {
  const { id, says, points, isSecret } = check;
  const head = {
    id,
    says: hasOwnName(check, gameOf(exercise)) ? wordsData(says) : undefined,
    points: points === 1 ? undefined : points,
    secret: isSecret ? "yes" : undefined,
  };
  if ("levels" in check) {
    const { levels, overPar, instructions } = check;
    return {
      ...head,
      levels,
      overPar: overPar === undefined ? undefined : `${overPar}%`,
      instructions,
    };
  }
  const settings = Object.entries(check.settings).map(([name, value]) => [name, String(value)]);
  return {
    ...head,
    games: check.games,
    settings: settings.length > 0 ? Object.fromEntries(settings) : undefined,
    mean: check.mean,
    wins: check.wins ? "yes" : undefined,
  };
}
