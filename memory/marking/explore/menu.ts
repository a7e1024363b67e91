import type { ButtonName } from "../../../microbit/board/buttons";
import {
  Cursor,
  hasMoved,
  isSteady,
  plainName,
  type Step,
} from "../../../microbit/marking/play/cursor";
import { GRIPS, lighter, press, TAP, type Grip } from "../../../microbit/marking/play/grip";
import type { Sight } from "../../../microbit/marking/play/recording";
import { letterOf } from "../../../microbit/marking/play/shapes";
import type { PowerOn, Trial } from "../../../microbit/marking/play/trial";
import { appeared, facing, watch, type View } from "../../../microbit/marking/play/watch";
import { nearlySays } from "../messages";
import type { Brief } from "../rubric";
import { roundQuiet, showsPictures } from "./pictures";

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

/** A program's menu, and the way through it. */
export class Menu {
  /** The items that are not the letter that they should be, by what A+B does on them. */
  private readonly standIns = new Map<string, Command>();
  /** The walk that made most sense. */
  readonly walk: MenuWalk;
  /** Whether that walk is the program's own doing, and no accident of how it was pressed. */
  readonly isSure: boolean;

  constructor(
    private readonly powerOn: PowerOn,
    readonly brief: Brief,
  ) {
    const walks: MenuWalk[] = [];
    for (const opener of [undefined, "AB"] as const) {
      if (!walks.some(isComplete)) walks.push(...this.walksWith(opener));
    }
    this.walk = walks.reduce((best, walk) => (merit(walk) > merit(best) ? walk : best));
    const route = ({ steps }: MenuWalk): string => steps.map(({ to }) => to).join();
    const same = walks.filter((walk) => route(walk) === route(this.walk));
    this.isSure = isSteady(this.walk.steps) || same.length > 2;
    this.findStandIns();
  }

  /** Whether the menu has this command, under its own letter or another. */
  has(command: Command): boolean {
    return (
      this.walk.steps[0]?.from === command ||
      this.items().some((item) => this.nameOf(item) === command)
    );
  }

  /** The command that a sight stands for in this menu. */
  readonly nameOf = (sight: Sight): Command | undefined =>
    commandOf(sight) ?? this.standIns.get(plainName(sight));

  /** Whether the program has come to rest on the menu. */
  isShowing(view: View): boolean {
    const sight = facing(
      view,
      (one) => view.standing.some(({ at }) => at === one.at) && !!this.nameOf(one),
    );
    return sight !== undefined && this.nameOf(sight) !== undefined;
  }

  /** Powers on, and waits for the menu. */
  open(seed: number): Trial {
    return this.openWith(seed, this.walk.grip, this.walk.opener).trial;
  }

  /** Moves to a command, and says whether it got there. */
  goTo(trial: Trial, command: Command): boolean {
    const cursor = new Cursor(trial, this.walk.grip, this.nameOf, trial.recording.latest);
    return cursor.seek(command, ["B", "A"], isComplete(this.walk));
  }

  private openWith(seed: number, grip: Grip, opener?: ButtonName): { trial: Trial; view: View } {
    const trial = this.powerOn(seed);
    const settle = (view: View): View =>
      this.isShowing(view) ? view : watch(trial, TITLE_MS, view.from);
    const view = settle(watch(trial, 2 * TAP.patience));
    return { trial, view: opener ? settle(press(trial, opener, grip)) : view };
  }

  /** Walks with one grip after another, until a walk is complete. */
  private walksWith(opener: ButtonName | undefined): MenuWalk[] {
    const first = this.walkWith(TAP, opener);
    if (isComplete(first)) return [first];
    // What neither a tap nor the heaviest grips can move, nothing will.
    const heaviest = GRIPS.slice(-2).map((grip) => this.walkWith(grip, opener));
    const moves = ({ steps }: MenuWalk): boolean =>
      steps.some((step) => hasMoved(step) || step.skipped);
    const walks = [first];
    for (const grip of [first, ...heaviest].some(moves) ? GRIPS.slice(1, -2) : []) {
      if (!walks.some(isComplete)) walks.push(this.walkWith(grip, opener));
    }
    return [...walks, ...heaviest];
  }

  private walkWith(grip: Grip, opener: ButtonName | undefined): MenuWalk {
    const { trial, view } = this.openWith(1, grip, opener);
    const first = facing(view, (sight) => commandOf(sight) !== undefined);
    const cursor = new Cursor(trial, lighter(grip), commandOf, first);
    const steps = (["B", "A", "B"] as const).flatMap((button) => cursor.walk(button));
    return { trial, grip, opener, steps };
  }

  private items(): Sight[] {
    const sights = this.walk.steps.flatMap(({ after }) => after ?? []);
    return [...new Map(sights.map((sight) => [plainName(sight), sight])).values()];
  }

  private findStandIns(): void {
    const strangers = this.items().filter((item) => !commandOf(item));
    if (!this.walk.steps.slice(1).some(hasMoved) || strangers.length > COMMANDS.length) return;
    for (const stranger of strangers) {
      if (COMMANDS.every((command) => this.has(command))) return;
      const trial = this.open(1);
      const cursor = new Cursor(trial, this.walk.grip, commandOf, trial.recording.latest);
      if (!cursor.seek(plainName(stranger), ["B", "A"])) continue;
      const view = press(trial, "AB", this.walk.grip, roundQuiet(this.brief));
      let command: Command = showsPictures(view, this.brief) ? "S" : "D";
      if (nearlySays(appeared(view), this.brief.messages.exit)) command = "X";
      if (!this.has(command)) this.standIns.set(plainName(stranger), command);
    }
  }
}

function isComplete({ steps }: MenuWalk): boolean {
  const reached = (button: ButtonName): number =>
    new Set(steps.filter((step) => step.button === button && hasMoved(step)).map(({ to }) => to))
      .size;
  const commands = COMMANDS.filter((command) => steps.some(({ to }) => to === command));
  return (
    isSteady(steps) && commands.length === COMMANDS.length && reached("A") > 1 && reached("B") > 1
  );
}

/** How much sense a walk makes. One that needed an opener must do better than one that did not. */
function merit(walk: MenuWalk): number {
  const { steps, opener } = walk;
  const commands = COMMANDS.filter((command) => steps.some(({ to }) => to === command)).length;
  if (isComplete(walk)) return Infinity;
  const moves = new Set(steps.filter(hasMoved).map(({ button, from }) => button + from)).size;
  return 100 * commands + (opener ? 0 : 50) + (isSteady(steps) ? 20 : 0) + Math.min(moves, 6);
}
