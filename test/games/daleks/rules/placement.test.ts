import { daleks, hashSeed, SeededDice } from "../../../../games/library";
import { dealt, distinct, loadedDice, play, range, refusal } from "../../../support/rules";
import { nearestDalek, pictured, pictureOf, rows } from "./pictures";

const dice = () => new SeededDice(hashSeed("waves"));
const firstWaves = (given) => range(1, 200).map((n) => dealt(daleks, given, `${n}`).state);

// Waiting here destroys the last Dalek.
const LAST_DALEK = "....... @.#D... ....... ....... .......";

/** Every cell on which 200 teleports land, marked with a star. */
function landings(state): string[] {
  const marks = pictureOf(state).map((line) => [...line]);
  const shared = dice();
  for (let i = 0; i < 200; i++) {
    const { x, y } = play(daleks, state, "t", shared).events[0].to;
    marks[y][x] = "*";
  }
  return marks.map((line) => line.join(""));
}

describe("the field", () => {
  test("is 20 rows by 30 columns unless set", () => {
    expect(dealt(daleks).state.field).toMatchObject({ width: 30, height: 20 });
    const { field } = dealt(daleks, { width: 1000, height: 3 }).state;
    expect(field).toMatchObject({ width: 1000, height: 3 });
  });

  test("holds objects with positions, and no matrix of cells", () => {
    const position = { x: expect.any(Number), y: expect.any(Number) };
    expect(dealt(daleks, { width: 1000, height: 1000 }).state.field).toEqual({
      width: 1000,
      height: 1000,
      doctor: position,
      daleks: Array(5).fill(position),
      heaps: [],
    });
  });
});

describe("waves", () => {
  test("have 5, 10, 15, 20 Daleks and so on", () => {
    const sizes = [1, 2, 3, 4, 50].map((wave) => dealt(daleks, { wave }).state.field.daleks.length);
    expect(sizes).toEqual([5, 10, 15, 20, 250]);
  });

  test("start with the Doctor anywhere and no Dalek adjacent", () => {
    const states = firstWaves({ width: 5, height: 4 });
    expect(Math.min(...states.map(nearestDalek))).toBe(2);
    expect(distinct(states.map(({ field: { doctor } }) => doctor.y * 5 + doctor.x))).toEqual(
      range(0, 19),
    );
  });

  test("follow at once, on a field cleared of heaps", () => {
    const { state, events } = play(daleks, pictured(LAST_DALEK), "5", dice());
    expect(events.at(-1)).toEqual({ type: "wave", wave: 2, daleks: 10 });
    expect(state).toMatchObject({ wave: 2, credits: 5, field: { heaps: [] } });
    expect(nearestDalek(state)).toBeGreaterThanOrEqual(2);
  });

  test("each add a zapper, the first too, and unused ones carry over", () => {
    expect(dealt(daleks).state).toMatchObject({ zappers: 1, credits: 0, teleports: 0, turns: 0 });
    expect(play(daleks, pictured(LAST_DALEK), "5", dice()).state.zappers).toBe(2);
    expect(play(daleks, pictured("@D. ... ..."), "z", dice()).state.zappers).toBe(1);
  });

  test("take the cells there are when the field is too small", () => {
    const states = firstWaves({ width: 3, height: 3, wave: 9 });
    // A Doctor in a corner leaves five cells, one on a side three, and the middle is drawn again.
    expect(distinct(states.map(({ field }) => field.daleks.length))).toEqual([3, 5]);
  });
});

describe("a teleport", () => {
  const picture = "@....# .D.... ...... .....D";
  const safeCells = rows("@..**# .D.*** ...*.. ****.D");
  const emptyCells = rows("@****# *D**** ****** *****D");

  test("lands on any other empty cell at least two cells from every Dalek", () => {
    expect(landings(pictured(picture))).toEqual(safeCells);
    expect(landings(pictured("@..D #... ...."))).toEqual(rows("@*.D #*.. ****"));
  });

  test("takes the turn, never runs out, and is counted beside the score", () => {
    const far = pictured("..........D @.......... ...........");
    const { state, events } = play(daleks, far, ["t", "t", "t", "t"], loadedDice(0, 1, 0, 22));
    expect(events[0]).toEqual({ type: "teleport", to: { x: 0, y: 0 }, safe: true });
    expect(pictureOf(state)).toEqual(rows("........... ......D.... @.........."));
    expect(daleks.tally(state)).toEqual({ wave: 1, teleports: 4 });
  });

  test("is refused with nowhere to land", () => {
    expect(refusal(daleks, pictured("@..# .D.# ...#"), "t")).toEqual({ code: "noLanding" });
  });

  describe("under the risky rules", () => {
    const risky = { rules: "risky" };

    test("is safe twice for each wave, and unused ones carry over", () => {
      expect(dealt(daleks, risky).state.safeTeleports).toBe(2);
      expect(play(daleks, pictured(LAST_DALEK, risky), "5", dice()).state.safeTeleports).toBe(4);
      expect(landings({ ...pictured(picture, risky), safeTeleports: 1 })).toEqual(safeCells);
    });

    test("then goes to any empty cell", () => {
      const far = pictured(".......D @....... ........", risky);
      const { state, events } = play(daleks, far, ["t", "t", "t"], loadedDice(0, 1, 0));
      expect(events.map((event) => event.safe)).toEqual([true, true, false]);
      expect(state.safeTeleports).toBe(0);
      expect(landings({ ...pictured(picture, risky), safeTeleports: 0 })).toEqual(emptyCells);
    });
  });

  test("under the BSD rules goes to any empty cell, even a deadly one", () => {
    const state = pictured(picture, { rules: "bsd" });
    expect(landings(state)).toEqual(emptyCells);
    expect(daleks.status(play(daleks, state, "t", loadedDice(1)).state)).toBe("lost");
  });
});

describe("BSD robots", () => {
  const bsd = { rules: "bsd" };

  test("is 59 by 22, with safe moves and no zapper", () => {
    expect(daleks.publish(dealt(daleks, bsd).state)).toMatchObject({
      width: 59,
      height: 22,
      safeMoves: true,
      zappers: 0,
      safeTeleports: 0,
    });
  });

  test("has ten more robots at each wave, up to 40, at 10 points each", () => {
    const sizes = range(1, 5).map((wave) => dealt(daleks, { ...bsd, wave }).events[0].daleks);
    expect(sizes).toEqual([10, 20, 30, 40, 40]);
    expect(daleks.score(play(daleks, pictured(LAST_DALEK, bsd), "5", dice()).state)).toBe(10);
  });

  test("may start with a robot adjacent, but never on the player", () => {
    expect(Math.min(...firstWaves(bsd).map(nearestDalek))).toBe(1);
  });
});
