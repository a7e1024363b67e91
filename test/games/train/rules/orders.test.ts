import { train } from "../../../../games/library";
import { eventTypes, play, refusal } from "../../../support/rules";
import { track } from "./track";

/** What a player sees after typing a line. */
function after(start, line: string) {
  const step = play(train, start, line);
  return { ...train.publish(step.state), status: train.status(step.state), step };
}

describe("moving", () => {
  test("goes forward, back or to a cell, for 1 energy a cell when empty", () => {
    const { step, ...seen } = after(track("G.5"), "f12 b3 g20");
    expect(seen).toMatchObject({ position: 20, energy: 74, spent: 26, status: "playing" });
    expect(step.events).toEqual([
      { type: "move", from: 0, to: 12, energy: 12 },
      { type: "move", from: 12, to: 9, energy: 3 },
      { type: "move", from: 9, to: 20, energy: 11 },
    ]);
    expect(step.interrupted).toBeFalsy();
  });

  test.each([
    [1, 20, 12.5],
    [1, 10, 15],
    [1, 5, 20],
    [3, 20, 37.5],
  ])("costs in proportion to the load: move cost %d, capacity %d", (moveCost, capacity, energy) => {
    const { events } = play(train, track("G5", { moveCost, capacity }), "f l f10");
    expect(events.at(-1).energy).toBe(energy);
  });

  test("adds up thirds with no drift", () => {
    const start = track("G1", { capacity: 3, craneCost: 0 });
    expect(after(start, `f l ${"f ".repeat(30)}`)).toMatchObject({ spent: 41, energy: 59 });
  });
});

describe("the crane", () => {
  test("costs 5 for any number of crates", () => {
    expect(after(track("G9"), "f l1")).toMatchObject({ load: 1, spent: 6 });
    expect(after(track("G9"), "f l")).toMatchObject({ load: 9, spent: 6, lots: [] });
    const { events } = play(train, track("G9", { craneCost: 7 }), "f l u4");
    expect(events.slice(1)).toEqual([
      { type: "load", crates: 9, energy: 7 },
      { type: "unload", crates: 4, energy: 7 },
    ]);
    expect(after(track("G9", { craneCost: 7 }), "f l u4")).toMatchObject({ spent: 15, load: 5 });
  });

  test("loads as many as fit, 20 by default", () => {
    expect(after(track("G999"), "f l f l f l")).toMatchObject({
      load: 20,
      lots: [{ position: 3, crates: 7 }],
    });
  });

  test("sets crates down on any cell and picks them up again", () => {
    expect(after(track("G.4.3"), "g2 l g0 u1 g4 u2 g3 u")).toMatchObject({
      lots: [
        { position: 0, crates: 1 },
        { position: 3, crates: 1 },
        { position: 4, crates: 5 },
      ],
    });
    expect(after(track("G4"), "f l f u l3")).toMatchObject({ load: 3, delivered: 0 });
  });

  test("delivers at the far end, for good", () => {
    const { step, ...seen } = after(track("G4"), "f l g49 u3");
    expect(seen).toMatchObject({ load: 1, delivered: 3, lots: [] });
    expect(step.events.at(-1)).toEqual({ type: "deliver", crates: 3, energy: 5 });
    expect(refusal(train, step.state, "l")).toEqual({ code: "nothingToLoad" });
  });
});

test.each([
  ["", "b", { code: "offTrack", lastCell: 49 }],
  ["", "g50", { code: "offTrack", lastCell: 49 }],
  ["", "g0", { code: "alreadyThere" }],
  ["", "l", { code: "nothingToLoad" }],
  ["", "u", { code: "nothingToUnload" }],
  ["f", "l4", { code: "notEnoughCrates", most: 3 }],
  ["f l3 f", "l3", { code: "noRoom", most: 2 }],
  ["f l f l2", "l", { code: "noRoom", most: 0 }],
  ["f l", "u4", { code: "notEnoughAboard", most: 3 }],
])("an impossible order is refused: after %j, %j", (before, order, problem) => {
  const { state } = play(train, track("G39", { capacity: 5 }), before);
  expect(refusal(train, state, order)).toEqual(problem);
});

describe("a charging point", () => {
  const start = track("G.5..+");

  test("refills a train that stops on it, and not one that passes", () => {
    expect(after(start, "f5 f5")).toMatchObject({ energy: 95, spent: 10 });
    expect(after(start, "f10")).toMatchObject({ energy: 90, spent: 10 });
    expect(eventTypes(play(train, start, "f5"))).toEqual(["move", "recharge"]);
  });

  test("is in neither the garage nor the warehouse", () => {
    expect(after(start, "f b")).toMatchObject({ energy: 98 });
    expect(after(start, "g49")).toMatchObject({ energy: 51 });
  });

  test("saves a train that arrives with nothing left", () => {
    const { step, ...seen } = after(track("G.5..+", { energy: 5 }), "f5");
    expect(seen).toMatchObject({ energy: 5, status: "playing" });
    expect(step.interrupted).toBe(false);
  });

  test("saves a train that halts on it, and the rest of the line is dropped", () => {
    const { step, ...seen } = after(track("G.5..+", { energy: 5 }), "f9");
    expect(seen).toMatchObject({ position: 5, energy: 5, status: "playing" });
    expect(eventTypes(step)).toEqual(["move", "cutShort", "recharge"]);
    expect(step.interrupted).toBe(true);
  });
});

describe("the game", () => {
  // 1 cell, the crane, 48 cells at 1.25, the crane, 49 cells: 120 in all.
  const ROUND_TRIP = "f l g49 u g0";

  test("is won with every crate delivered and the train in the garage", () => {
    const { step, ...seen } = after(track("G5", { energy: 200 }), ROUND_TRIP);
    expect(seen).toMatchObject({ status: "won", spent: 120 });
    expect(step.events.at(-1)).toEqual({ type: "home" });
    expect(train.tally(step.state)).toEqual({ delivered: 5, spent: 120 });
  });

  test.each(["f l g49 u g1", "f l4 g49 u g0", "f l g49 u4 g0", "f l b u"])(
    "goes on while anything is left to do: %s",
    (line) => expect(after(track("G5", { energy: 200 }), line).status).toBe("playing"),
  );

  test("is won even on the last of the energy", () => {
    expect(after(track("G5", { energy: 120 }), ROUND_TRIP).status).toBe("won");
    expect(after(track("G5", { energy: 119 }), ROUND_TRIP).status).toBe("lost");
  });

  test("is lost when energy reaches 0", () => {
    const { step, ...seen } = after(track("G5", { energy: 10 }), "f10");
    expect(seen).toMatchObject({ status: "lost", position: 10, energy: 0 });
    expect(eventTypes(step)).toEqual(["move", "breakdown"]);
  });

  test("is lost on the last cell that the train could pay for", () => {
    const { step, ...seen } = after(track("G5", { energy: 12 }), "f l f9");
    expect(seen).toMatchObject({ status: "lost", position: 5, energy: 1 });
    expect(eventTypes(step).slice(2)).toEqual(["move", "cutShort", "breakdown"]);
    const stuck = play(train, track("G5", { energy: 1, moveCost: 2 }), "f");
    expect(eventTypes(stuck)).toEqual(["cutShort", "breakdown"]);
  });

  test("is lost when the crane cannot be paid for", () => {
    expect(after(track("G5", { energy: 5 }), "f l")).toMatchObject({ status: "lost", load: 0 });
    expect(after(track("G5", { energy: 6 }), "f l")).toMatchObject({ status: "lost", load: 5 });
  });

  test("scores 1,000 × par / energy spent, rounded, and 0 unless won", () => {
    const start = { ...track("G5", { energy: 200 }), par: { units: 120 * 20, proven: true } };
    const score = (line) => train.score(play(train, start, line).state);
    expect(score(ROUND_TRIP)).toBe(1000);
    expect(score(`f b ${ROUND_TRIP}`)).toBe(984);
    expect(score(`f3 b3 ${ROUND_TRIP}`)).toBe(952);
    expect(score("f l g49 u")).toBe(0);
    expect(score("g49 g0 g49 g0 g49")).toBe(0);
    expect(train.publish(start)).toMatchObject({ par: 120, parProven: true });
  });

  test("scores 1,000 for a win where no par is known", () => {
    const { step, ...seen } = after(track("G5", { energy: 200 }), ROUND_TRIP);
    expect(train.score(step.state)).toBe(1000);
    expect(seen).toMatchObject({ par: null, parProven: false });
  });
});
