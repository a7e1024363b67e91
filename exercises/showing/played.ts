// Writes down what a hand did on the drawn board, without the accidents of a hand.

import { joinPresses, type Action, type TimedAction } from "../../microbit/board/action";
import { LONG_CLICK_MS } from "../../microbit/board/buttons";

/** A slider that is moved again within this many ms is still on its way. */
const DRAG_MS = 700;

const TENTH_MS = 100;

const BOTH_BUTTONS = /^down [AB],(down [AB],up [AB]|press [AB]),up [AB]$/;

/** The actions that a play stands for. With `isTimed`, the pauses between them are kept as waits. */
export function actionsPlayed(played: readonly TimedAction[], isTimed: boolean): Action[] {
  const meant = joinPresses(withBothButtons(withoutCancelled(played))).filter(
    (action, index, all) => !isOnItsWay(action, all[index + 1]),
  );
  return meant.flatMap((timed, index): Action[] => {
    const before = meant[index - 1];
    const ms = isTimed && before ? inTenths(timed.at - endOf(before)) : 0;
    return ms > 0 ? [{ type: "wait", ms }, untimed(timed)] : [untimed(timed)];
  });
}

function isSameFinger(one: TimedAction, other: TimedAction | undefined): boolean {
  if (!other || !("contact" in one) || !("contact" in other)) return false;
  return one.contact === other.contact && one.board === other.board;
}

/** A finger that slid off was scrolling the page. */
function withoutCancelled(played: readonly TimedAction[]): TimedAction[] {
  return played.filter((action, index) => {
    const next = played.slice(index + 1).find((other) => isSameFinger(action, other));
    return action.type !== "cancel" && !(action.type === "down" && next?.type === "cancel");
  });
}

/** Two fingers never land or lift at once: A and B that are down together are one press of A+B. */
function withBothButtons(played: readonly TimedAction[]): TimedAction[] {
  const actions: TimedAction[] = [];
  for (const action of played) {
    actions.push(action);
    const last = actions.slice(-4);
    const start = last.length - (last.at(-2)?.type === "press" ? 3 : 4);
    const moves = start < 0 ? [] : last.slice(start);
    const names = moves.map((move) => `${move.type} ${"contact" in move ? move.contact : ""}`);
    const [, second] = moves;
    if (!second || moves.some(({ board }) => board !== second.board)) continue;
    if (!BOTH_BUTTONS.test(names.join())) continue;
    const hold = action.at - second.at;
    actions.splice(-moves.length, moves.length, { ...second, type: "press", contact: "AB", hold });
  }
  return actions;
}

function isOnItsWay(action: TimedAction, next: TimedAction | undefined): boolean {
  const slider = sliderOf(action);
  return Boolean(slider && next && sliderOf(next) === slider && next.at - action.at < DRAG_MS);
}

function sliderOf(action: Action): string | undefined {
  const board = action.board ?? 0;
  if (action.type === "sensor") return `${board} ${action.sensor}`;
  if (action.type === "pin") return `${board} ${action.pin}`;
  return action.type === "acceleration" ? `${board} tilt` : undefined;
}

function endOf(action: TimedAction): number {
  return action.at + (action.type === "press" ? (action.hold ?? 0) : 0);
}

/** How long an ordinary press takes is left to the judge. A long one is meant. */
function untimed(timed: TimedAction): Action {
  const action: Action & { at?: number; hold?: number } = { ...timed };
  delete action.at;
  if (action.hold !== undefined && action.hold >= LONG_CLICK_MS)
    action.hold = inTenths(action.hold);
  else delete action.hold;
  return action;
}

function inTenths(ms: number): number {
  return Math.round(ms / TENTH_MS) * TENTH_MS;
}
