import { actionsPlayed } from "../../../exercises/showing/played";
import { joinPresses } from "../../../microbit/board/action";
import { commandOf, parseCommand } from "../../../microbit/board/commands";
import { valueOf } from "../../support/rules";

/** "0 push a, 90 release a" as the drawn board reports it, written down. */
function written(play, isTimed = false) {
  const actions = play.split(", ").map((line) => {
    const [, at, command] = /^(\d+) (.*)$/.exec(line);
    return { ...valueOf(parseCommand(command))[0], at: Number(at) };
  });
  return actionsPlayed(joinPresses(actions), isTimed)
    .map((action) => commandOf(action, "en"))
    .join(", ");
}

test.each([
  ["a press has no length", "0 push a, 140 release a, 900 push b, 1899 release b", "a, b"],
  ["a long press keeps its own", "0 push a, 1540 release a", "hold a 1500 ms"],
  ["a finger that slid off did nothing", "0 push a, 90 cancel a, 200 shake", "shake"],
  ["two fingers are A+B", "0 push a, 20 push b, 150 release a, 160 release b", "ab"],
  ["in either order", "0 push a, 20 push b, 150 release b, 160 release a", "ab"],
  [
    "but not on two boards",
    "0 push a, 20 2: push b, 150 release a, 160 2: release b",
    "push a, 2: push b, release a, 2: release b",
  ],
  ["a finger may stay down", "0 push a, 300 shake, 900 release a", "push a, shake, release a"],
  ["a slider counts where it stops", "0 light 90, 30 light 60, 700 light 20", "light 20"],
  ["and wherever it rests", "0 light 90, 30 light 60, 730 light 20", "light 60, light 20"],
  [
    "each slider for itself",
    "0 light 9, 30 noise 6, 60 2: noise 7",
    "light 9, noise 6, 2: noise 7",
  ],
])("%s", (_, play, steps) => {
  expect(written(play)).toBe(steps);
});

test("pauses are kept only if asked, from the end of one action to the next", () => {
  const play = "5000 push a, 5100 release a, 7130 push b, 7200 release b, 7220 shake";
  expect(written(play)).toBe("a, b, shake");
  expect(written(play, true)).toBe("a, wait 2000 ms, b, shake");
});
