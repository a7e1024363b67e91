import { hasMoved, type Step } from "../../../microbit/watch/cursor";
import { isVisible, type Sight } from "../../../microbit/watch/recording";
import { isUnreadDrawing, letterOf, textOf } from "../../../microbit/watch/shapes";
import type { PowerOn } from "../../../microbit/watch/trial";
import { summarise } from "../../../classroom/seen";
import { commandOf, COMMANDS, commandsReached, type MenuWalk } from "../explore/menu-walk";
import { broken, doubtful, holds, type Evidence, type Outcome } from "./outcome";
import { pressesBehind, walkedTo, type Blame } from "./wrong-step";

/** `menu`: B goes through D, S and X, and A goes the other way. The ends may wrap or stop. */
export function judgeMenu(powerOn: PowerOn, walk: MenuWalk, isSure: boolean): Outcome {
  const { trial, steps } = walk;
  const whole: Evidence = {
    trial,
    action: walkedTo(walk, steps),
    expected: { type: "letters", letters: COMMANDS },
    shown: summarise(trial.recording.sights),
  };
  if (steps.length === 0) return broken(whole);
  const items = steps.flatMap(({ after }) => after ?? []).filter(isVisible);
  if (hasUnreadDrawings(items)) return doubtful(whole, "ownDrawings");

  // The first press may only wake the menu up.
  const later = steps.filter((step, index) => isCommand(step.from) && (index > 0 || isRight(step)));
  const makes = (button: string, from: string): boolean =>
    later.some((step) => step.button === button && step.from === from && isRight(step));
  const isWhole = makes("B", "D") && makes("B", "S") && makes("A", "X") && makes("A", "S");
  const wrong = later.filter((step) => !isRight(step) && !(isAtEnd(step) && !hasMoved(step)));
  const clearly = wrong.find((step) => hasMoved(step) && isCommand(step.to));
  const first = clearly ?? wrong.find((step) => !isAtEnd(step)) ?? wrong[0];
  const evidence = first ? evidenceOf(pressesBehind(powerOn, walk, first)) : whole;

  if (trial.crash) return broken(evidence);
  if (!isWhole || clearly) {
    if (!isSure || goesByItself(walk)) return doubtful(evidence, "notUnderstood");
    const hasAll = commandsReached(walk).length === COMMANDS.length;
    const hasMore = hasAll && items.some((item) => !commandOf(item));
    return hasMore && !clearly ? doubtful(evidence, "extraItems") : broken(evidence);
  }
  if (first) return doubtful(evidence, hasMoved(first) ? "extraItems" : "unsteady");
  const lettered = new Set(trial.recording.sights.map(letterOf));
  if (!COMMANDS.every((command) => lettered.has(command))) return doubtful(whole, "otherWording");
  return holds({
    ...whole,
    action: { type: "press", buttons: ["B", "A"] },
    shown: COMMANDS.map((text) => ({ type: "text", text })),
  });
}

function hasUnreadDrawings(items: readonly Sight[]): boolean {
  // A drawn S or D can come out just like the font's 5 or 0.
  const isDigitLike = (item: Sight): boolean => /^[05]$/.test(textOf(item) ?? "");
  return items.some(isUnreadDrawing) || (items.some(commandOf) && items.some(isDigitLike));
}

function goesByItself({ steps, trial }: MenuWalk): boolean {
  const shown = trial.recording.sights.map(commandOf);
  return !steps.some(hasMoved) && COMMANDS.every((command) => shown.includes(command));
}

function isCommand(name: string): boolean {
  return COMMANDS.some((command) => command === name);
}

function neighbour({ from, button }: Step): string {
  const place = COMMANDS.findIndex((command) => command === from) + (button === "B" ? 1 : -1);
  return COMMANDS.at(place % COMMANDS.length) ?? "";
}

function isRight(step: Step): boolean {
  return step.to === neighbour(step);
}

function isAtEnd({ from, button }: Step): boolean {
  return from === (button === "B" ? COMMANDS.at(-1) : COMMANDS[0]);
}

function evidenceOf({ step, ...presses }: Blame): Evidence {
  const { to, after } = step;
  return {
    ...presses,
    expected: { type: "letters", letters: [neighbour(step)] },
    shown: isCommand(to) ? [{ type: "text", text: to }] : summarise(after ? [after] : []),
  };
}
