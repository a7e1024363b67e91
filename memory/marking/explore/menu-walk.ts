// Finds out how a program takes presses, by walking through its menu.
import type { ButtonName } from "../../../microbit/board/buttons";
import { Cursor, hasMoved, isSteady, type Step } from "../../../microbit/watch/cursor";
import { GRIPS, lighter, press, TAP, type Grip } from "../../../microbit/watch/grip";
import type { Sight } from "../../../microbit/watch/recording";
import { letterOf } from "../../../microbit/watch/shapes";
import type { PowerOn, Trial } from "../../../microbit/watch/trial";
import { facing, watch, type View } from "../../../microbit/watch/watch";

/** The menu's commands, in the order that B goes through them. */
export const COMMANDS = ["D", "S", "X"] as const;

/** One of {@link COMMANDS}. */
export type Command = (typeof COMMANDS)[number];

const WORDS = {
  D: /^\W*(D\W+)?diff\w*\W*$/i,
  S: /^\W*(S\W+)?start\W*$/i,
  X: /^\W*(X\W+)?exit\W*$/i,
};

// A title or a message may stand still for this long before the menu comes.
const TITLE_MS = 6000;

/** The command that a sight stands for, by its letter or its whole word. */
export function commandOf(sight: Sight): Command | undefined {
  const letter = letterOf(sight);
  return COMMANDS.find((command) => command === letter || WORDS[command].test(sight.text ?? ""));
}

/** One walk through the menu, by B, then A, then B again. */
export interface MenuWalk {
  readonly trial: Trial;
  readonly grip: Grip;
  /** What was pressed first, to get past a title. */
  readonly opener: ButtonName | undefined;
  readonly steps: readonly Step[];
}

/**
 * The walk that makes most sense. It `isSure` if it is the program's own doing, and no accident of
 * how the buttons were pressed.
 */
export function findWalk(powerOn: PowerOn): { walk: MenuWalk; isSure: boolean } {
  const walks = walksWith(powerOn, undefined);
  if (!walks.some(isComplete)) walks.push(...walksWith(powerOn, "AB"));
  const walk = walks.reduce((best, other) => (merit(other) > merit(best) ? other : best));
  const path = ({ steps }: MenuWalk): string => steps.map(({ to }) => to).join();
  const same = walks.filter((other) => path(other) === path(walk));
  return { walk, isSure: isSteady(walk.steps) || same.length > 2 };
}

/** Waits for the menu on a board that has just been powered on. */
export function awaitMenu(trial: Trial, { grip, opener }: Pick<MenuWalk, "grip" | "opener">): View {
  const settle = (view: View): View =>
    view.standing.some(commandOf) ? view : watch(trial, TITLE_MS, view.from);
  const view = settle(watch(trial, 2 * TAP.patience));
  return opener ? settle(press(trial, opener, grip)) : view;
}

/** The commands that a walk came to. */
export function commandsReached({ steps }: MenuWalk): Command[] {
  return COMMANDS.filter((command) => steps.some(({ to }) => to === command));
}

/** Whether a walk came to every command, and both buttons moved steadily, whichever way. */
export function isComplete(walk: MenuWalk): boolean {
  const moves = walk.steps.filter(hasMoved);
  const works = (button: ButtonName): boolean =>
    new Set(moves.filter((step) => step.button === button).map(({ to }) => to)).size > 1;
  const isWhole = commandsReached(walk).length === COMMANDS.length;
  return isWhole && isSteady(walk.steps) && works("A") && works("B");
}

/** Walks with one grip after another, until a walk is complete. */
function walksWith(powerOn: PowerOn, opener: ButtonName | undefined): MenuWalk[] {
  const walkWith = (grip: Grip): MenuWalk => {
    const trial = powerOn(1);
    const first = facing(awaitMenu(trial, { grip, opener }), (sight) => !!commandOf(sight));
    const cursor = new Cursor(trial, lighter(grip), commandOf, first);
    const steps = (["B", "A", "B"] as const).flatMap((button) => cursor.walk(button));
    return { trial, grip, opener, steps };
  };
  const walks = [walkWith(TAP)];
  if (walks.some(isComplete)) return walks;

  // What neither a tap nor the heaviest grips can move, nothing will.
  const heaviest = GRIPS.slice(-2).map(walkWith);
  const moves = ({ steps }: MenuWalk): boolean => steps.some((one) => hasMoved(one) || one.skipped);
  for (const grip of [...walks, ...heaviest].some(moves) ? GRIPS.slice(1, -2) : []) {
    if (!walks.some(isComplete)) walks.push(walkWith(grip));
  }
  return [...walks, ...heaviest];
}

/** How much sense a walk makes: by the commands reached, then no opener, steadiness and moves. */
function merit(walk: MenuWalk): number {
  if (isComplete(walk)) return Infinity;
  const { steps, opener } = walk;
  const moves = new Set(steps.filter(hasMoved).map(({ button, from }) => button + from)).size;
  const steadiness = isSteady(steps) ? 20 : 0;
  return 100 * commandsReached(walk).length + (opener ? 0 : 50) + steadiness + Math.min(moves, 6);
}
