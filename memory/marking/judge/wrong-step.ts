// A step that goes wrong late in a walk may come of an earlier press that seemed to do nothing, as
// when A on the first letter takes an index below 0. So a reason is tried from power-on first.
import { Cursor, type Step } from "../../../microbit/watch/cursor";
import { lighter } from "../../../microbit/watch/grip";
import { isVisible } from "../../../microbit/watch/recording";
import type { PowerOn } from "../../../microbit/watch/trial";
import { appeared, facing } from "../../../microbit/watch/watch";
import { awaitMenu, commandOf, type MenuWalk } from "../explore/menu-walk";
import type { Evidence } from "./outcome";

/** Some presses on a board, and the step of theirs that is to blame. */
export interface Blame extends Pick<Evidence, "trial" | "action"> {
  readonly step: Step;
}

/** The fewest of a walk's last presses that end as `wrong` did on a fresh board. */
export function pressesBehind(powerOn: PowerOn, walk: MenuWalk, wrong: Step): Blame {
  const steps = walk.steps.slice(0, walk.steps.indexOf(wrong) + 1);
  for (let start = steps.length - 1; start > 0; start--) {
    const trial = powerOn(walk.trial.seed);
    const first = facing(awaitMenu(trial, walk), (sight) => !!commandOf(sight));
    const cursor = new Cursor(trial, lighter(walk.grip), commandOf, first);
    const some = steps.slice(start);
    const on = some[0]?.before && commandOf(some[0].before);
    if (!on || !cursor.seek(on, ["B", "A"], false)) continue;
    const again = some.map(({ button }) => cursor.step(button));
    if (again.some(({ to }, index) => to !== some[index]?.to)) continue;

    const pressed = (count: number): Evidence["action"] => {
      const buttons = some.slice(0, count).map(({ button }) => button);
      return { type: "press", buttons, on: { type: "text", text: on } };
    };
    const [cause] = again;
    // A press that puts the LEDs out is the plainer fault.
    return cause && appeared(cause.view).length === 0 && !cause.view.standing.some(isVisible)
      ? { trial, action: pressed(1), step: { ...cause, to: "", after: undefined } }
      : { trial, action: pressed(some.length), step: wrong };
  }
  return { trial: walk.trial, action: walkedTo(walk, steps), step: wrong };
}

/** The presses of these first steps of a walk, from power-on. */
export function walkedTo({ opener }: MenuWalk, steps: readonly Step[]): Evidence["action"] {
  const buttons = steps.map(({ button }) => button);
  const on = steps[0]?.before && commandOf(steps[0].before);
  if (opener) return { type: "powerOn", buttons: [opener, ...buttons] };
  return on
    ? { type: "press", buttons, on: { type: "text", text: on } }
    : { type: "powerOn", buttons };
}
