import type { Level } from "../rubric";
import { choose, type Choice, type Recipe } from "./difficulty";
import type { Route } from "./start";
import { survey, type Survey } from "./survey";

/** How well a game fits a difficulty: a point for the size of its round, and one for its list's. */
export function resemblance({ reading, list, route }: Survey, level: Level): number {
  const { shown, pictures } = route.menu.brief[level];
  return Number(reading.count === shown) + Number(list?.pictures.length === pictures.length);
}

/** Whether two games have rounds and lists of the same sizes. */
export function haveSameShape(one: Survey, other: Survey): boolean {
  return (
    one.reading.count === other.reading.count &&
    one.list?.pictures.length === other.list?.pictures.length
  );
}

/** Surveys the game that choosing a difficulty gives, if there is a way to choose it. */
export function surveyLevel(
  usual: Route,
  choices: readonly Choice[],
  level: Level,
): Survey | undefined {
  const surveyAfter = (recipe: Recipe): Survey => survey({ ...usual, setting: level, recipe });
  const working = choices.filter(({ works }) => works);
  const named = working.find((choice) => choice.level === level);
  if (named) {
    const direct = choose(usual.menu, usual.menu.open(1), { ...named.recipe, isDirect: true });
    const buttons = ({ trial }: Choice): string => trial.presses.map(({ button }) => button).join();
    const isSame = direct.works && direct.level === level && buttons(direct) === buttons(named);
    return surveyAfter(isSame ? direct.recipe : named.recipe);
  }

  // Where the LEDs do not say what was chosen, the game that follows does.
  const other = level === "easy" ? "hard" : "easy";
  const unnamed = working.filter(
    (choice) => !choice.level && choice.sights.some((sight) => !usual.menu.nameOf(sight)),
  );
  const different = new Map(
    unnamed.toReversed().map(({ recipe }) => [recipe.awaited ?? recipe.moves[0], recipe]),
  );
  for (const recipe of [...different.values()].reverse()) {
    const found = surveyAfter(recipe);
    if (resemblance(found, level) > resemblance(found, other)) return found;
  }
  return undefined;
}

/** A way to choose Easy after Hard has been chosen, if the LEDs show one. */
export function routeBackToEasy(hard: Route, choices: readonly Choice[]): Route | undefined {
  const { menu, recipe: first } = hard;
  const recipe = choices
    .filter(({ works, game }) => works && !game)
    .map((choice) => choice.recipe)
    .find((second) => {
      const trial = menu.open(1);
      if (first) choose(menu, trial, first);
      const { works, level } = choose(menu, trial, second);
      return works && level === "easy" && second.moves.length > 0;
    });
  return recipe && { ...hard, setting: "easy", earlier: first, recipe };
}
