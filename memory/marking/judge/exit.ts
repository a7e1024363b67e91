import type { ButtonName } from "../../../microbit/board/buttons";
import { gripsFrom, press } from "../../../microbit/watch/grip";
import type { Trial } from "../../../microbit/watch/trial";
import { appeared, watch, type View } from "../../../microbit/watch/watch";
import { summarise } from "../../../classroom/seen";
import type { Menu } from "../explore/menu";
import { briefPictures, roundQuiet } from "../explore/pictures";
import type { Route } from "../explore/start";
import { nearlySays, says } from "../messages";
import { blocked, broken, doubtful, holds, type Evidence, type Outcome } from "./outcome";

// From X, these reach S in a menu that still listens but no longer shows its letters.
const BLIND_STARTS: readonly (readonly ButtonName[])[] = [["A"], ["B"], ["B", "B"], []];

/** `exit`: A+B on X shows the message, and no game can be started afterwards. */
export function judgeExit({ menu, grip: startGrip }: Route): Outcome {
  if (!menu.has("X")) return blocked("menu");
  const { brief } = menu;
  const leave = (grip = menu.walk.grip): { trial: Trial; view: View } | undefined => {
    const trial = menu.open(1);
    if (!menu.goTo(trial, "X")) return undefined;
    const view = press(trial, "AB", grip, roundQuiet(brief));
    const isAsking = appeared(view).some(({ text }) => text?.includes("?"));
    if (isAsking) press(trial, "AB", grip, roundQuiet(brief));
    return { trial, view: watch(trial, 0, view.from) };
  };
  const saysBye = (view?: View): boolean =>
    !!view && nearlySays(appeared(view), brief.messages, "exit");
  const grip = gripsFrom(menu.walk.grip).find((one) => saysBye(leave(one)?.view));
  const left = leave(grip);
  if (!left) return blocked("menu");

  const { trial, view } = left;
  const farewell: Evidence = {
    trial,
    from: view.from,
    action: { type: "press", buttons: ["AB"], on: { type: "text", text: "X" } },
    expected: { type: "message", message: "exit" },
    shown: summarise(appeared(view)),
  };
  if (!saysBye(view)) return broken(farewell);
  if (trial.restartedSince(view.from)) return doubtful(farewell, "restarts");

  // A farewell may have a picture of its own, and show it again at each press.
  const decoration = appeared(view).map(({ leds }) => leds);
  const pictures = briefPictures(brief).filter((leds) => !decoration.includes(leds));
  for (const moves of [undefined, ...BLIND_STARTS]) {
    const after = moves ? leave(grip)?.trial : trial;
    if (!after) continue;
    const pressesBefore = after.presses.length;
    if (moves) moves.forEach((button) => press(after, button, menu.walk.grip));
    else menu.goTo(after, "S");
    const start = press(after, "AB", startGrip, roundQuiet(brief));
    const evidence: Evidence = {
      trial: after,
      from: view.from,
      action: {
        type: "afterExit",
        buttons: after.presses.slice(pressesBefore).map(({ button }) => button),
      },
      expected: { type: "noGame" },
      shown: summarise(appeared(start)),
    };
    if (after.restartedSince(view.from)) return doubtful(evidence, "restarts");
    if (startsGame(menu, start, pictures)) return broken(evidence);
  }
  return says(appeared(view), brief.messages.exit)
    ? holds(farewell)
    : doubtful(farewell, "otherWording");
}

function startsGame(menu: Menu, view: View, pictures: readonly number[]): boolean {
  const sights = appeared(view);
  return (
    !nearlySays(sights, menu.brief.messages, "exit") &&
    sights.some(({ leds }) => pictures.includes(leds))
  );
}
