import fc from "fast-check";
import { daleks } from "../../../../games/daleks/rules";
import { KEYPAD, neighbour } from "../../../../games/daleks/rules/field";
import { moveDaleks } from "../../../../games/daleks/rules/march";
import { stepsOf } from "../../../../games/daleks/rules/steps";
import { framesOf } from "../../../../web/src/games/daleks/animation";
import {
  directionToward,
  frameAt,
  frameField,
  scoutingCell,
  showsDalek,
  isInSight,
  lookouts,
} from "../../../../web/src/games/daleks/camera";
import { moveForKey } from "../../../../web/src/games/daleks/keys";
import { totalTime } from "../../../../web/src/games/frames";
import { newSession } from "../../../support/matches";

jest.mock("../../../../web/src/shell/preferences", () => ({}));

const at = (x, y) => ({ x, y });
const PHONE = { width: 330, height: 250 };
const FIRST_CELL = { between: (least) => least };

function play(field, move, given = {}) {
  const dealt = newSession("daleks", given).match.state;
  const before = { ...dealt, field: { ...dealt.field, heaps: [], ...field } };
  const step = daleks.apply(before, move, FIRST_CELL);
  if (step.ok === false) throw new Error(step.error.code);
  return { before, move, events: step.value.events, after: step.value.state };
}

const acts = (frames) => frames.map(({ act }) => act);

describe("the camera", () => {
  test("always holds the Doctor and his steps, within the field and the room", () => {
    const side = fc.integer({ min: 3, max: 1000 });
    const pixels = fc.integer({ min: 120, max: 2000 });
    fc.assert(
      fc.property(side, side, fc.nat(), pixels, pixels, fc.boolean(), (w, h, n, pw, ph, isFar) => {
        const field = { width: w, height: h, doctor: at(n % w, n % h), daleks: [], heaps: [] };
        const camera = frameField(field, { width: pw, height: ph }, isFar);
        const open = stepsOf(field, false).filter(({ verdict }) => verdict !== "blocked");
        expect(open.every(({ to }) => isInSight(camera, to))).toBe(true);
        expect(Math.min(camera.x, w - camera.x - camera.columns)).toBeGreaterThanOrEqual(0);
        expect(Math.min(camera.y, h - camera.y - camera.rows)).toBeGreaterThanOrEqual(0);
        expect(camera.columns * camera.cell).toBeLessThanOrEqual(pw);
        expect(camera.rows * camera.cell).toBeLessThanOrEqual(ph);
      }),
      { seed: 1 },
    );
  });

  test("on a phone, the wide view shows all of a classic field and the close one does not", () => {
    const { field } = newSession("daleks").match.state;
    expect(frameField(field, PHONE, true)).toMatchObject({ columns: 30, rows: 20 });
    expect(frameField(field, PHONE, false)).toMatchObject({ columns: 11, rows: 8, cell: 28 });
  });

  test.each(["classic", "bsd"])("opens a %s game on a phone with a Dalek in view", (rules) => {
    for (let seed = 0; seed < 200; seed++) {
      const { field } = newSession("daleks", { rules }, `${seed}`).match.state;
      const cell = scoutingCell(field, PHONE, frameField(field, PHONE, false));
      expect(showsDalek(frameAt(field, PHONE, cell), field)).toBe(true);
    }
  });

  test("points to the nearest hidden Dalek beyond each cell of the rim", () => {
    const daleks = [at(90, 50), at(70, 50), at(51, 52), at(0, 0)];
    const field = { width: 100, height: 100, doctor: at(50, 50), daleks, heaps: [] };
    expect(lookouts(frameField(field, PHONE, false), field)).toEqual([
      { x: 55, y: 50, outward: at(1, 0), steps: 20 },
      { x: 45, y: 46, outward: at(-1, -1), steps: 50 },
    ]);
  });
});

describe("input", () => {
  test.each(KEYPAD)("a tap on any corner of the cell of step %i, or far that way", (direction) => {
    const { x, y } = neighbour(at(0, 0), direction);
    const corners = [at(0.05, 0.05), at(0.95, 0.05), at(0.05, 0.95), at(0.95, 0.95)];
    const points = corners.flatMap((c) => [at(x + c.x, y + c.y), at(9 * x + c.x, 9 * y + c.y)]);
    expect(new Set(points.map((point) => directionToward(at(0, 0), point)))).toEqual(
      new Set([direction]),
    );
  });

  test.each([
    ["ArrowUp", "ArrowUp", "8"],
    ["End", "Numpad1", "1"],
    ["Clear", "Numpad5", "5"],
    ["è", "Digit7", "7"],
    ["9", "", "9"],
    ["f", "KeyF", "3"],
    [" ", "Space", "5"],
    ["z", "KeyW", "z"],
    ["w", "KeyZ", "hold"],
    ["t", "KeyT", "t"],
  ])("the key %j at %s plays %s", (key, code, command) => {
    expect(daleks.formatMove(moveForKey(key, code))).toBe(command);
  });

  test.each(["n", "s", "h", "u", "0", "Tab", "constructor"])("%s is no move", (key) => {
    expect(moveForKey(key, "")).toBeUndefined();
  });
});

describe("the animation", () => {
  const WAIT = { type: "step", direction: 5 };

  test("a step hops, the Daleks march, and a crash bursts with its credits", () => {
    const field = { doctor: at(5, 5), daleks: [at(9, 4), at(9, 6), at(20, 15)] };
    const frames = framesOf([play(field, { type: "step", direction: 4 })]);
    expect(frames).toMatchObject([
      { act: "march", from: at(5, 5), field: { doctor: at(4, 5), daleks: field.daleks } },
      { act: "settle", bursts: [{ x: 8, y: 5, credits: 10 }] },
    ]);
  });

  test("a pushed heap slides and crushes, then the fast Daleks dash", () => {
    const daleks = [at(7, 5), { ...at(20, 5), fast: true }, at(20, 15)];
    const field = { doctor: at(5, 5), heaps: [at(6, 5)], daleks };
    expect(
      framesOf([play(field, { type: "step", direction: 6 }, { rules: "fast" })]),
    ).toMatchObject([
      { act: "march", pushed: at(7, 5), bursts: [{ x: 7, y: 5, credits: 10 }] },
      { act: "march", isDash: true, field: { daleks: [at(19, 5), at(19, 14)] } },
      { act: "settle", field: { daleks: [at(18, 5), at(19, 14)] } },
    ]);
  });

  test("a cleared field is shown with its scrap before the next wave", () => {
    const played = play({ doctor: at(5, 5), daleks: [at(9, 4), at(9, 6)] }, WAIT);
    expect(framesOf([played])).toMatchObject([
      { act: "march" },
      { act: "cleared", field: { doctor: at(5, 5), daleks: [], heaps: [at(8, 5)] } },
      { act: "wave", field: played.after.field },
    ]);
  });

  test("a zap, a teleport and a capture each have their frames", () => {
    const field = { doctor: at(5, 5), daleks: [at(6, 5), at(20, 15)] };
    expect(framesOf([play(field, { type: "zap" })])).toMatchObject([
      { act: "zap", bursts: [{ x: 6, y: 5, credits: 5 }] },
      { act: "march", field: { daleks: [at(20, 15)] } },
    ]);
    expect(acts(framesOf([play(field, { type: "teleport" })]))).toEqual(["leave", "land", "march"]);
    expect(acts(framesOf([play(field, WAIT)]))).toEqual(["march", "caught"]);
    expect(framesOf([])).toEqual([]);
  });

  test("a hold of 900 turns is over in two seconds, and ends where the rules do", () => {
    const field = { doctor: at(0, 1), daleks: [at(901, 1), at(950, 0), at(950, 2)] };
    const played = play(field, { type: "hold" }, { width: 1000, height: 3 });
    const frames = framesOf([played]);
    expect(totalTime(frames)).toBeLessThanOrEqual(2000);
    const lastMarch = frames.findLast(({ act }) => act === "march");
    expect(moveDaleks(lastMarch.field).field).toEqual(played.after.field);
  });

  test("each crash of a hold bursts once, on its own turn", () => {
    const daleks = [at(9, 4), at(9, 6), at(12, 5), at(5, 10)];
    const frames = framesOf([play({ doctor: at(5, 5), daleks }, { type: "hold" })]);
    expect(frames.at(-1).bursts).toEqual([
      { x: 8, y: 5, credits: 10, turn: 1 },
      { x: 8, y: 5, credits: 5, turn: 4 },
    ]);
  });
});
