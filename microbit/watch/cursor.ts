import type { ButtonName } from "../board/buttons";
import { press, type Grip } from "./grip";
import type { Sight } from "./recording";
import type { Trial } from "./trial";
import { appeared, facing, type View } from "./watch";

/** Names the item of a list that a sight stands for, or gives undefined if it is no item. */
export type Naming = (sight: Sight) => string | undefined;

/** One press in a list. `from` and `to` are the names of items, or of any other sights. */
export interface Step {
  readonly button: ButtonName;
  readonly from: string;
  readonly to: string;
  readonly before: Sight | undefined;
  readonly after: Sight | undefined;
  readonly view: View;
  /** Other items went by on the way, as when a held button repeats. */
  readonly skipped: boolean;
}

// The most presses of one button in a row: twice round a short list, once round a long one.
const LONGEST_WALK = 12;

/** Moves through a list that shows one item at a time, going only by what the LEDs show. */
export class Cursor {
  constructor(
    private readonly trial: Trial,
    private readonly grip: Grip,
    private readonly naming: Naming,
    /** What is on offer. After a step that shows nothing, it is still what it was. */
    public current: Sight | undefined,
  ) {}

  /** Presses once. */
  step(button: ButtonName): Step {
    const before = this.current;
    const view = press(this.trial, button, this.grip);
    const after = facing(view, (sight) => this.naming(sight) !== undefined) ?? before;
    const [from, to] = [this.nameOf(before), this.nameOf(after)];
    const names = appeared(view).map(this.naming);
    const skipped = names.some((name) => name !== undefined && name !== from && name !== to);
    this.current = after;
    return { button, from, to, before, after, view, skipped };
  }

  /** Presses until the list comes round, stops moving, or `isOver` says so. */
  walk(button: ButtonName, isOver: (step: Step) => boolean = () => false, stalls = 3): Step[] {
    const steps: Step[] = [];
    let stallsLeft = stalls;
    while (steps.length < LONGEST_WALK && stallsLeft > 0 && !this.trial.crash) {
      const step = this.step(button);
      const isKnown = steps.some(({ from, to }) => from === step.from && to === step.to);
      steps.push(step);
      if (isOver(step) || (isKnown && hasMoved(step))) break;
      stallsLeft = hasMoved(step) ? Math.min(stalls, 2) : stallsLeft - 1;
    }
    return steps;
  }

  /**
   * Goes to an item, and says whether it got there. What is showing at first may be left over
   * from something else, so it arrives by a move, wherever it `canReturn` after moving away.
   */
  seek(target: string, buttons: readonly ButtonName[], canReturn = true): boolean {
    const [forth, back = forth] = buttons;
    if (!forth || !back) return false;
    const arrives = (step: Step): boolean => hasMoved(step) && step.to === target;
    const goes = (button: ButtonName, stalls: number): boolean =>
      this.walk(button, arrives, stalls).some(arrives);
    const isThere = this.nameOf(this.current) === target;
    if (isThere && !canReturn) return true;
    if (isThere) this.step(forth);
    else if (goes(forth, 1)) return true;
    return goes(back, 3) || goes(forth, 4) || this.nameOf(this.current) === target;
  }

  private nameOf(sight: Sight | undefined): string {
    return sight ? (this.naming(sight) ?? plainName(sight)) : "";
  }
}

/** A name for any sight, the same for sights that look the same. */
export function plainName({ leds, text }: Sight): string {
  return text === undefined ? `${leds}` : `"${text}"`;
}

/** Whether a press changed what is on offer. */
export function hasMoved({ from, to }: Step): boolean {
  return from !== to;
}

/** Whether each press made one move, always the same from the same item. The first is excused. */
export function isSteady(steps: readonly Step[]): boolean {
  const later = steps.slice(1);
  const contradicts = (one: Step, other: Step): boolean =>
    one.button === other.button && one.from === other.from && one.to !== other.to;
  return later.every((one) => !one.skipped && !later.some((other) => contradicts(one, other)));
}
