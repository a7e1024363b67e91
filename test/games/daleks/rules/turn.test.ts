import { daleks, safeDirections } from "../../../../games/library";
import { eventTypes, loadedDice, play, refusal } from "../../../support/rules";
import { pictured, pictureOf, rows } from "./pictures";

describe("the Doctor", () => {
  const open = pictured("......D .@..... .......");

  test.each([
    ["7", 0, 0],
    ["8", 1, 0],
    ["9", 2, 0],
    ["4", 0, 1],
    ["5", 1, 1],
    ["6", 2, 1],
    ["1", 0, 2],
    ["2", 1, 2],
    ["3", 2, 2],
  ])("steps one cell in any direction: key %s", (key, x, y) => {
    const { state, events } = play(daleks, open, key);
    expect(state.field.doctor).toEqual({ x, y });
    expect(state.turns).toBe(1);
    const stepped = { type: "step", direction: Number(key), to: { x, y } };
    expect(events).toEqual([key === "5" ? { type: "wait", turns: 1 } : stepped]);
  });

  test("cannot step off the field, onto a heap or onto a Dalek", () => {
    const topLeft = pictured("@#. D.. ...");
    const bottomRight = pictured("D.. ... ..@");
    for (const key of "78941") expect(refusal(daleks, topLeft, key)).toEqual({ code: "edge" });
    for (const key of "96321") expect(refusal(daleks, bottomRight, key)).toEqual({ code: "edge" });
    expect(refusal(daleks, topLeft, "6")).toEqual({ code: "heap" });
    expect(refusal(daleks, topLeft, "2")).toEqual({ code: "dalek" });
  });

  test("is not hurt by heaps", () => {
    const { state } = play(daleks, pictured("###...D #@#.... ###...."), "5");
    expect(daleks.status(state)).toBe("playing");
  });
});

describe("the Daleks", () => {
  test("all move one cell toward the Doctor, diagonally when they can", () => {
    const before = pictured(`
      D..D...
      ......D
      .......
      D..@..D
      .......
      .......
      .D.D..D`);
    expect(pictureOf(play(daleks, before, "5").state)).toEqual(
      rows(`
      .......
      .D.D...
      .....D.
      .D.@.D.
      .......
      ..DD.D.
      .......`),
    );
  });

  test("aim at where the Doctor has gone, and follow each other without crashing", () => {
    const { state } = play(daleks, pictured("...... @...DD ......"), "8");
    expect(pictureOf(state)).toEqual(rows("@..DD. ...... ......"));
  });

  test("that collide leave one heap, and are worth 5 credits each", () => {
    const { state, events } = play(daleks, pictured("...D..D @..D... ...D..."), "5");
    expect(pictureOf(state)).toEqual(rows("....... @.#..D. ......."));
    expect(events[1]).toEqual({ type: "crash", x: 2, y: 1, daleks: 3, credits: 15 });
    expect(daleks.score(state)).toBe(15);
  });

  test("are destroyed by a heap, which stays", () => {
    const { state } = play(daleks, pictured("......D @.#D... ......."), "5");
    expect(pictureOf(state)).toEqual(rows("....... @.#..D. ......."));
    expect(state.field.heaps).toHaveLength(1);
    expect(daleks.score(state)).toBe(5);
  });

  test("end the game by reaching the Doctor", () => {
    const step = play(daleks, pictured("... @.D ..."), "6");
    expect(pictureOf(step.state)).toEqual(rows("... .X. ..."));
    expect(eventTypes(step)).toEqual(["step", "caught"]);
    expect(daleks.status(step.state)).toBe("lost");
  });

  test("that land on the Doctor score nothing, though other crashes of the turn do", () => {
    const { state } = play(daleks, pictured(".D...D @..... .D...D"), "5");
    expect(pictureOf(state)).toEqual(rows("...... X...#. ......"));
    expect(daleks.score(state)).toBe(10);
  });
});

describe("the zapper", () => {
  const ringed = pictured("DDD... D@D.D. DDD...");

  test("vaporises the adjacent Daleks for 5 credits each, with no heap, and takes the turn", () => {
    const { state, events } = play(daleks, ringed, "z");
    expect(pictureOf(state)).toEqual(rows("...... .@.D.. ......"));
    expect(events).toMatchObject([{ type: "zap", credits: 40, daleks: { length: 8 } }]);
    expect(state).toMatchObject({ credits: 40, zappers: 0, turns: 1 });
  });

  test("is refused with none left, or with no adjacent Dalek", () => {
    expect(refusal(daleks, { ...ringed, zappers: 0 }, "z")).toEqual({ code: "noZapper" });
    expect(refusal(daleks, pictured("... @.D ..."), "z")).toEqual({ code: "nothingToZap" });
  });

  test("does not reach two cells away", () => {
    const { state } = play(daleks, pictured("D... @.D. ...."), "z");
    expect(pictureOf(state)).toEqual(rows(".... @D.. ...."));
  });
});

describe("hold", () => {
  test("waits until a Dalek is adjacent", () => {
    const held = play(daleks, pictured(".....D. @...... ......."), "hold");
    expect(pictureOf(held.state)).toEqual(rows("....... @D..... ......."));
    expect(held.events).toEqual([{ type: "wait", turns: 4 }]);
    expect(held.state.turns).toBe(4);
  });

  test("stops when the wave ends", () => {
    const dice = loadedDice(0, 2, 3, 4, 5, 6, 9, 10, 11, 12, 13);
    const step = play(daleks, pictured("....... @.#.D.D ......."), "hold", dice);
    expect(eventTypes(step)).toEqual(["wait", "crash", "crash", "wave"]);
    expect(step.state).toMatchObject({ wave: 2, credits: 10, turns: 4 });
  });

  test("is refused beside a Dalek", () => {
    expect(refusal(daleks, pictured("... @D. ..."), "hold")).toEqual({ code: "tooCloseToHold" });
  });
});

describe("safe moves", () => {
  const safe = { safeMoves: true };

  test("are those that end out of every Dalek's reach", () => {
    expect(safeDirections(pictured("#... .@.D ....").field)).toEqual([8, 4, 5, 1, 2]);
  });

  test("refuse a step or a wait into danger", () => {
    expect(refusal(daleks, pictured("... @.D ...", safe), "6")).toEqual({ code: "deadly" });
    expect(refusal(daleks, pictured(".... .@D. ....", safe), "5")).toEqual({ code: "deadly" });
    expect(refusal(daleks, pictured("... @.D ...", safe), "8")).toBeUndefined();
  });

  test.each([
    ["a safe step", "#D# #@# #.#", 0, "deadly"],
    ["a zap", "@.. .D. ...", 1, "deadly"],
    ["a teleport", "@... .D.. ....", 0, "deadly"],
    ["nothing", "@.. .D. ...", 0, undefined],
  ])("allow death only when nothing else is allowed: %s is left", (_, picture, zappers, code) => {
    expect(refusal(daleks, { ...pictured(picture, safe), zappers }, "5")?.code).toBe(code);
  });
});
