import { Cursor, hasMoved, plainName } from "../../../microbit/watch/cursor";
import { press } from "../../../microbit/watch/grip";
import type { Sight } from "../../../microbit/watch/recording";
import type { PowerOn, Trial } from "../../../microbit/watch/trial";
import { appeared, facing, type View } from "../../../microbit/watch/watch";
import { nearlySays } from "../messages";
import type { Brief } from "../rubric";
import {
  awaitMenu,
  commandOf,
  COMMANDS,
  isComplete,
  type Command,
  type MenuWalk,
} from "./menu-walk";
import { roundQuiet, showsPictures } from "./pictures";

/** A program's menu, and the way through it. */
export class Menu {
  /** The items that are not the letter that they should be, by what A+B does on them. */
  private readonly standIns = new Map<string, Command>();

  constructor(
    private readonly powerOn: PowerOn,
    readonly walk: MenuWalk,
    readonly brief: Brief,
  ) {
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
    // A letter that is wiped after a moment is still what is on offer.
    const last = facing(view, () => true);
    return [...view.standing, ...(last ? [last] : [])].some(this.nameOf);
  }

  /** Powers on, and waits for the menu. */
  open(seed: number): Trial {
    const trial = this.powerOn(seed);
    awaitMenu(trial, this.walk);
    return trial;
  }

  /** Moves to a command, and says whether it got there. */
  goTo(trial: Trial, command: Command): boolean {
    const cursor = new Cursor(trial, this.walk.grip, this.nameOf, trial.recording.latest);
    return cursor.seek(command, ["B", "A"], isComplete(this.walk));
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
      if (nearlySays(appeared(view), this.brief.messages, "exit")) command = "X";
      if (!this.has(command)) this.standIns.set(plainName(stranger), command);
    }
  }
}
