import { gripsFrom, press, type Grip } from "../../../microbit/watch/grip";
import type { Trial } from "../../../microbit/watch/trial";
import { appeared, watch, type Quiet, type View } from "../../../microbit/watch/watch";
import type { Setting } from "../reason";
import { choose, type Recipe } from "./difficulty";
import type { Menu } from "./menu";
import { roundQuiet, showsPictures } from "./pictures";

/** How to get from the menu into a game. */
export interface Route {
  readonly menu: Menu;
  readonly setting: Setting;
  /** How the difficulty is chosen, unless none is. */
  readonly recipe?: Recipe;
  /** A choice that is made before that one, and that it should undo. */
  readonly earlier?: Recipe;
  /** How A+B is pressed on S. */
  readonly grip: Grip;
  /** How long the LEDs must rest before the first round is surely over. */
  readonly quiet: Quiet;
}

/** A game that has just shown its first round. */
export interface Opening {
  readonly trial: Trial;
  readonly view: View;
}

/** Starts a game on a board that is in its menu. */
export function startGame(route: Route, trial: Trial): Opening {
  const { menu, recipe, grip, quiet } = route;
  if (route.earlier) choose(menu, trial, route.earlier);
  const choice = recipe && choose(menu, trial, recipe);
  if (choice?.game) return { trial, view: choice.game };
  if (!(choice ? choice.works : menu.goTo(trial, "S"))) return { trial, view: watch(trial, 0) };

  let view = press(trial, "AB", grip, quiet);
  const { from } = view;
  // It may have asked whether the player is ready.
  for (const button of ["A", "B", "AB"] as const) {
    const isAsking = appeared(view).length > 0 && !menu.isShowing(view);
    if (!isAsking || showsPictures(view, menu.brief)) break;
    press(trial, button, grip, quiet);
    view = watch(trial, 0, from);
  }
  return { trial, view };
}

/** Finds how A+B must be pressed on S. If no way starts a game, it is pressed as in the menu. */
export function findRoute(menu: Menu): Route {
  const usual: Route = {
    menu,
    setting: "default",
    grip: menu.walk.grip,
    quiet: roundQuiet(menu.brief),
  };
  const routes = gripsFrom(usual.grip).map((grip) => ({ ...usual, grip }));
  const starts = (route: Route): boolean =>
    showsPictures(startGame(route, menu.open(1)).view, menu.brief);
  return (menu.has("S") && routes.find(starts)) || usual;
}
