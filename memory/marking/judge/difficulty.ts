import type { Sight } from "../../../microbit/watch/recording";
import { isUnreadDrawing } from "../../../microbit/watch/shapes";
import { seenPictures, summarise } from "../../../classroom/seen";
import { LEVEL_LETTERS, LEVELS, levelsNamed, type Choice } from "../explore/difficulty";
import { picturesShown } from "../explore/round";
import { routeBackToEasy } from "../explore/settings";
import { startGame, type Opening } from "../explore/start";
import type { Survey } from "../explore/survey";
import { blocked, broken, doubtful, holds, type Evidence, type Outcome } from "./outcome";

/** `difficulty`: A+B on D offers E and H. */
export function judgeDifficulty(choices: readonly Choice[]): Outcome {
  const [first] = choices;
  if (!first) return blocked("menu");
  const fullest = choices.find((one) => levelsNamed([one]).length === LEVELS.length) ?? first;
  const evidence = evidenceOfChoice(fullest);
  const sights = choices.flatMap((choice) => choice.sights);
  if (levelsNamed(choices).length === LEVELS.length) {
    const shown = LEVELS.map((level) => ({ type: "text" as const, text: LEVEL_LETTERS[level] }));
    if (choices.some(({ works }) => works)) {
      return holds({
        ...evidence,
        ...(levelsNamed([fullest]).length < LEVELS.length && { shown }),
      });
    }
    return choices.some(({ trial }) => trial.crash)
      ? broken(evidence)
      : doubtful(evidence, "notUnderstood");
  }
  const isDrawn = sights.some(isUnreadDrawing);
  return isDrawn ? doubtful(evidence, "ownDrawings") : broken(evidence);
}

/** What one way of choosing a difficulty pressed and showed. */
export function evidenceOfChoice({ trial, from, recipe, sights }: Choice): Evidence {
  return {
    trial,
    from,
    action: { type: "press", buttons: ["AB", ...recipe.moves], on: { type: "text", text: "D" } },
    expected: { type: "letters", letters: Object.values(LEVEL_LETTERS) },
    shown: summarise(sights),
  };
}

/** Choosing E may do nothing, which only shows once H has been chosen. Undefined if all is well. */
export function judgeReturnToEasy(
  easy: Survey,
  hard: Survey,
  choices: readonly Choice[],
): Outcome | undefined {
  const route = easy.reading.count < hard.reading.count && routeBackToEasy(hard.route, choices);
  if (!route) return undefined;
  const roundOf = ({ view }: Opening): Sight[] => picturesShown(view, hard.reading);
  const opening = startGame(route, route.menu.open(1));
  if (easy.openings.some((one) => roundOf(one).length >= roundOf(opening).length)) return undefined;
  const shown = seenPictures(roundOf(opening).map(({ leds }) => leds));
  const action = { type: "backToEasy" } as const;
  return doubtful(
    { trial: opening.trial, action, expected: { type: "easyGame" }, shown },
    "staysHard",
  );
}
