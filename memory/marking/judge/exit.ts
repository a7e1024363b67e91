import type { ButtonName } from "../../../microbit/board/buttons";
import { gripsFrom, press } from "../../../microbit/watch/grip";
import type { Trial } from "../../../microbit/watch/trial";
import { appeared, watch, type View } from "../../../microbit/watch/watch";
import { summarise } from "../../../classroom/seen";
import { briefPictures, roundQuiet } from "../explore/pictures";
import type { Route } from "../explore/start";
import { nearlySays, says } from "../messages";
import { blocked, broken, doubtful, holds, type Evidence, type Outcome } from "./outcome";

const buttons = (presses: string): ButtonName[] => presses.split(" ") as ButtonName[];

/**
 * What is pressed after leaving, each on a fresh board. The first five reach S in a menu that still
 * listens but hides its letters, then go through any questions on the way to a game. The last has
 * every series of three presses once.
 */
const AFTER_EXIT: readonly (readonly ButtonName[])[] = [
  ...["", "A ", "B ", "B B ", "A A "].map((moves) => buttons(`${moves}AB AB AB AB B AB`)),
  buttons("A A A B A A AB A B B A B AB A AB B A AB AB B B B AB B AB AB AB A A"),
];

/** A board on which A+B has just been pressed on X, and what that showed. */
interface Left {
  readonly trial: Trial;
  readonly view: View;
}

/** `exit`: A+B on X shows the message, and no game can be started afterwards. */
export function judgeExit(route: Route): Outcome {
  const { menu } = route;
  if (!menu.has("X")) return blocked("menu");
  const { brief } = menu;
  const leave = (grip = menu.walk.grip): Left | undefined => {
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

  for (const presses of [undefined, ...AFTER_EXIT]) {
    const after = presses ? leave(grip) : left;
    const outcome = after && lookForGame(route, after, presses);
    if (outcome) return outcome;
  }
  return says(appeared(view), brief.messages.exit)
    ? holds(farewell)
    : doubtful(farewell, "otherWording");
}

/** Makes these presses, or else goes to S by the LEDs. Undefined if the program stays stopped. */
function lookForGame(
  { menu, grip: startGrip }: Route,
  { trial, view: farewell }: Left,
  presses: readonly ButtonName[] | undefined,
): Outcome | undefined {
  const { brief } = menu;
  // A farewell may have a picture of its own, and show it again at each press.
  const decoration = appeared(farewell).map(({ leds }) => leds);
  const pictures = briefPictures(brief).filter((leds) => !decoration.includes(leds));
  const pressesBefore = trial.presses.length;
  if (!presses) menu.goTo(trial, "S");

  const planned: readonly ButtonName[] = presses ?? ["AB"];
  for (const [index, button] of planned.entries()) {
    const grip = button === "AB" ? startGrip : menu.walk.grip;
    // A game is waited for when something stirs, and at the end, as it may start in the dark.
    const view = press(trial, button, grip, (seen) => {
      const mayStart = button === "AB" && appeared(seen).length > 0;
      return mayStart || index === planned.length - 1 ? roundQuiet(brief) : grip.patience;
    });
    const sights = appeared(view);
    const evidence: Evidence = {
      trial,
      from: farewell.from,
      action: {
        type: "afterExit",
        buttons: trial.presses.slice(pressesBefore).map((made) => made.button),
      },
      expected: { type: "noGame" },
      shown: summarise(sights),
    };
    if (trial.restartedSince(farewell.from)) return doubtful(evidence, "restarts");
    const showsGame = button === "AB" && sights.some(({ leds }) => pictures.includes(leds));
    if (showsGame && !nearlySays(sights, brief.messages, "exit")) return broken(evidence);
  }
  return undefined;
}
