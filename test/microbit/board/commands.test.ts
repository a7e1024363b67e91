import fc from "fast-check";
import * as v from "valibot";
import { ACTION } from "../../../microbit/board/action-schema";
import { commandOf, explainCommand, parseCommand } from "../../../microbit/board/commands";
import { GESTURES } from "../../../microbit/board/events";
import { SENSORS } from "../../../microbit/board/sensors";
import { fuzzOptions } from "../../support/fuzz";

const read = (line: string, boards?: number) => {
  const parsed = parseCommand(line, boards);
  return parsed.ok ? parsed.value : parsed.error;
};

test.each([
  [" A + B ", { type: "press", contact: "AB" }],
  ["2", { type: "press", contact: "P2" }],
  ["2: 2", { type: "press", contact: "P2", board: 1 }],
  ["1 : b", { type: "press", contact: "B" }],
  ["hold a b", { type: "press", contact: "AB", hold: 2000 }],
  ["maintenir logo 1,5 s", { type: "press", contact: "logo", hold: 1500 }],
  ["relacher a", { type: "up", contact: "A" }],
  ["À plat", { type: "gesture", gesture: "ScreenUp" }],
  ["down", { type: "gesture", gesture: "LogoDown" }],
  ["shake 800ms", { type: "gesture", gesture: "Shake", ms: 800 }],
  ["Température -5", { type: "sensor", sensor: "temperature", value: -5 }],
  ["tilt 0 -1024", { type: "acceleration", x: 0, y: -1024, z: 0 }],
  ["pin P8 1023", { type: "pin", pin: "P8", level: 1023 }],
  ["SEND  Zoé: 2", { type: "serial", line: " Zoé: 2" }],
  ["wait 2 seconds", { type: "wait", ms: 2000 }],
])("%j is read", (line, action) => expect(read(line)).toEqual([action]));

test("a bare wait does nothing, and a clap is a loud moment", () => {
  expect(["", "wait", "attendre"].map((line) => read(line))).toEqual([[], [], []]);
  expect(read("clap")).toMatchObject([{ value: 255 }, { type: "wait" }, { value: 0 }]);
});

test.each([
  ...["dance", "a a", "left 2 s", "light", "light x", "tilt 1", "pin p17 1", "constructor"].map(
    (line): [string, object] => [line, { code: "unknownCommand" }],
  ),
  ["light 256", { code: "outOfRange", min: 0, max: 255 }],
  ["temperature 20.5", { code: "outOfRange", min: -5, max: 50 }],
  ["wait 2", { code: "badDuration", maxSeconds: 600 }],
  ["wait 601 s", { code: "badDuration", maxSeconds: 600 }],
  ["wait -1 s", { code: "badDuration", maxSeconds: 600 }],
  ["3: a", { code: "noSuchBoard", boards: 2 }],
  ["0: a", { code: "noSuchBoard", boards: 2 }],
])("%j is refused", (line, problem) => expect(read(line, 2)).toEqual(problem));

test("a refusal gives its figures", () => {
  expect(explainCommand({ code: "outOfRange", min: -5, max: 50 }, "fr")).toContain("de -5 à 50");
});

test("every action has a command in each language, which reads back, and can be stored", () => {
  const one = fc.constantFrom;
  const contact = one("A", "B", "AB", "logo", "P0", "P1", "P2");
  const ms = fc.integer({ min: 1, max: 600_000 });
  const axis = fc.integer({ min: -2048, max: 2048 });
  const actions = fc.oneof(
    fc.record({ type: one("press", "down", "up", "cancel"), contact }),
    fc.record({ type: one("press"), contact, hold: ms }),
    fc.record({ type: one("gesture"), gesture: one(...Object.keys(GESTURES)) }),
    fc.record({ type: one("gesture"), gesture: one("Shake", "FreeFall"), ms }),
    ...Object.entries(SENSORS).map(([name, range]) =>
      fc.record({ type: one("sensor"), sensor: one(name), value: fc.integer(range) }),
    ),
    fc.record({ type: one("acceleration"), x: axis, y: axis, z: fc.oneof(axis, one(0)) }),
    fc.record({ type: one("pin"), pin: one("P0", "P20"), level: fc.nat(1023) }),
    fc.record({ type: one("serial"), line: fc.string() }),
    fc.record({ type: one("wait"), ms }),
    fc.record({ type: one("reset") }),
  );
  const property = fc.property(actions, fc.nat(7), one("en", "fr"), (plain, board, lang) => {
    const action = v.parse(ACTION, { ...plain, ...(board > 0 && { board }) });
    expect(action).toMatchObject({ ...plain });
    expect(read(commandOf(action, lang))).toEqual([action]);
  });
  fc.assert(property, fuzzOptions(200));
  expect(v.is(ACTION, { type: "sensor", sensor: "lightLevel", value: 256 })).toBe(false);
});

test("any words give actions that can be stored, or a refusal that can be told", () => {
  const known = "a hold shake tilt light pin p1 send wait clap 2: 9: s ms 0 -5 1,5 1e9 :".split(
    " ",
  );
  const word = fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...known) }, fc.string());
  const property = fc.property(fc.array(word, { maxLength: 4 }), (words) => {
    const answer = read(words.join(" "));
    if (Array.isArray(answer)) expect(v.parse(v.array(ACTION), answer)).toEqual(answer);
    else expect(explainCommand(answer, "fr")).toMatch(/\.$/);
  });
  fc.assert(property, fuzzOptions(200));
});
