import { iconOf, isPicture, letterOf } from "../../../microbit/marking/play/shapes";
import { summarise } from "../../../microbit/marking/seen";
import { LEVEL_LETTERS, LEVELS, levelsNamed, type Choice } from "../explore/difficulty";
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
  const isDrawn = sights.some((one) => isPicture(one) && !iconOf(one.leds) && !letterOf(one));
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
