import type { ButtonName } from "../../../microbit/board/buttons";
import type { Leds } from "../../../microbit/watch/leds";
import { Cursor, hasMoved, isSteady, type Step } from "../../../microbit/watch/cursor";
import { gripsFrom, lighter, type Grip } from "../../../microbit/watch/grip";
import type { Trial } from "../../../microbit/watch/trial";
import { appeared, type View } from "../../../microbit/watch/watch";
import { MESSAGES, nearlySays } from "../messages";
import { briefPictures, pictureName } from "./pictures";
import { startGame, type Route } from "./start";

/** The list that the player picks from. */
export interface List {
  readonly pictures: readonly Leds[];
  /** The buttons that move through it. There are none if it goes by on its own. */
  readonly movers: readonly ButtonName[];
  readonly grip: Grip;
  /** Whether it was gone through in good order, so that no picture can have been missed. */
  readonly isSteady: boolean;
  /** Whether A and B brought nothing new to the LEDs. */
  readonly isDead: boolean;
  /** The trial that went through it, and when it began to. */
  readonly trial: Trial;
  readonly from: number;
}

/** The different pictures that a program shows in turn when it is left alone. */
export function picturesGoingBy(view: View): Leds[] {
  return [...new Set(view.standing.filter(pictureName).map(({ leds }) => leds))];
}

/** Goes through the list after a first round. It has fewer than two pictures if none was found. */
export function exploreList(route: Route): List {
  const { easy, hard } = route.menu.brief;
  const enough = (route.setting === "hard" ? hard : easy).pictures.length;
  const lists: List[] = [];
  for (const grip of gripsFrom(route.menu.walk.grip)) {
    const list = browse(route, grip);
    if (list.isSteady && list.pictures.length >= enough) return list;
    lists.push(list);
  }
  const merit = (list: List): number => 2 * list.pictures.length + Number(list.isSteady);
  const best = lists.reduce((one, other) => (merit(other) > merit(one) ? other : one));
  const same = lists.filter(({ pictures }) => pictures.join() === best.pictures.join());
  return { ...best, isSteady: best.isSteady || same.length > 2 };
}

function browse(route: Route, grip: Grip, buttons: readonly ButtonName[] = ["B", "A"]): List {
  const { brief } = route.menu;
  const { trial, view } = startGame(route, route.menu.open(1));
  const goingBy = picturesGoingBy(view);
  if (goingBy.length > 2) {
    return {
      pictures: goingBy,
      movers: [],
      grip,
      isSteady: true,
      isDead: false,
      trial,
      from: view.from,
    };
  }

  const from = trial.time;
  const first = view.standing.find(pictureName);
  const cursor = new Cursor(trial, lighter(grip), pictureName, first);
  const isPick = (step: Step): boolean =>
    route.menu.isShowing(step.view) ||
    MESSAGES.some((message) => nearlySays(appeared(step.view), brief.messages, message));
  const steps: Step[] = [];
  for (const button of buttons) {
    const walk = cursor.walk(button, isPick);
    if (walk.some(isPick))
      return browse(
        route,
        grip,
        buttons.filter((other) => other !== button),
      );
    steps.push(...walk);
  }

  const movers = buttons.filter((one) =>
    steps.some((step) => step.button === one && hasMoved(step)),
  );
  const reached = steps.filter(hasMoved).flatMap(({ after }) => after ?? []);
  // With one button only, a list that stops at its end never comes back to its first picture.
  if (first && movers.length === 1 && briefPictures(brief).includes(first.leds))
    reached.unshift(first);
  const pictures = [...new Set(reached.filter(pictureName).map(({ leds }) => leds))];
  const isDead = buttons.length === 2 && movers.length === 0 && goingBy.length < 2;
  return { pictures, movers, grip, isSteady: isSteady(steps), isDead, trial, from };
}
