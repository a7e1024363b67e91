import fc from "fast-check";
import { MESSAGES, nearlySays } from "../../../memory/marking/messages";
import { FONT } from "../../../microbit/board/font";
import { ICONS } from "../../../microbit/board/icons";
import { parseLeds, rowsOf } from "../../../microbit/watch/leds";
import { SightLog } from "../../../microbit/watch/recording";
import { letterOf } from "../../../microbit/watch/shapes";
import { ledsAt, makeReplay, MAX_FRAMES, type ReplayFrame } from "../../../microbit/watch/replay";
import { describe as inWords, summarise } from "../../../classroom/seen";

const still = (shape = "") => ({ at: 0, leds: parseLeds(shape) });

test("LEDs come back from their rows", () => {
  fc.assert(
    fc.property(fc.nat(2 ** 25 - 1), (leds) => parseLeds(rowsOf(leds).join("\n")) === leds),
    { seed: 1 },
  );
});

test.each([
  ["D", FONT.d],
  ["D", "####. #...# #...# #...# ####."],
  ["D", ".##.. .#.#. .#.#. .#.#. .##.."],
  ["D", "####. .#..# .#..# .#..# ####."],
  ["S", ".#### #.... .###. ....# ####."],
  ["S", ".###. .#... .###. ...#. .###."],
  ["X", ICONS.No],
  ["X", ".#.#. .#.#. ..#.. .#.#. .#.#."],
  ["E", "##### #.... ##### #.... #####"],
  ["H", ".#.#. .#.#. .###. .#.#. .#.#."],
])("%s is read in %s", (letter, shape) => expect(letterOf(still(shape))).toBe(letter));

test("no icon but the cross is taken for a letter", () => {
  expect(Object.keys(ICONS).filter((name) => letterOf(still(ICONS[name])))).toEqual(["No"]);
});

test("a picture drawn again is a new sight, and a scrolling text is one", () => {
  const screen = ICONS.Heart ?? "";
  const recording = new SightLog();
  recording.catchUp(
    {
      since: 0,
      frames: [
        { time: 0, screen },
        { time: 5200, screen: "#", text: "Bye" },
        { time: 5350, screen: "##", text: "Bye" },
      ],
      shown: [0, 2600].map((time) => ({ type: "picture", time, name: "Heart", screen })),
    },
    9000,
  );
  expect(recording.sights.map(({ at }) => at)).toEqual([0, 0, 2600, 5200]);
  expect(inWords(summarise(recording.sights), "en")).toBe("heart, “Bye”");
  expect(inWords(summarise(recording.sights), "fr")).toBe("cœur, « Bye »");
});

test("a replay shows what the board showed, and keeps the end of a long stretch", () => {
  const frames = Array.from({ length: 2 * MAX_FRAMES }, (_, index): ReplayFrame => [
    10 * index,
    index,
  ]);
  const play = { seed: 1, frames, actions: [{ at: 11_000, type: "reset" as const }] };
  fc.assert(
    fc.property(fc.nat(11_000), fc.nat(500), (start, back) => {
      const replay = makeReplay(play, start, 11_505);
      expect(replay.frames.length).toBeLessThanOrEqual(MAX_FRAMES);
      expect(ledsAt(replay, replay.duration - back)).toBe(ledsAt(play, 11_505 - back));
      expect(replay.actions.map(({ at }) => at + replay.from)).toEqual([11_000]);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test.each([
  ["Partie gagnee!", ["win"]],
  ["PARTIE GAGNE", ["win"]],
  ["partie perdu", ["gameOver"]],
  ["Partie", []],
  ["Incorect", ["incorrect"]],
  ["Tu pars", []],
])("%s is taken for %j, among messages that start alike", (text, taken) => {
  const messages = {
    incorrect: "Incorrect",
    gameOver: "Partie perdue",
    win: "Partie gagnee",
    exit: "Bye",
  };
  const sights = [{ at: 0, leds: 0, text }];
  expect(MESSAGES.filter((which) => nearlySays(sights, messages, which))).toEqual(taken);
});

test("a text that JavaScript has a use for is a text like any other", () => {
  const recording = new SightLog();
  const text = "constructor";
  const shown = [0, 9000].map((time) => ({ type: "text" as const, time, text }));
  recording.catchUp({ since: 0, frames: [{ time: 0, screen: "", text }], shown }, 9001);
  expect(recording.sights.map((sight) => sight.text)).toEqual([undefined, text, text]);
});
