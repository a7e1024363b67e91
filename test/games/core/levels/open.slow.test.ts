// The searches against brute force, which knows nothing of them: it tries every move through the
// real rules.

import fc from "fast-check";
import { hashSeed, SeededDice } from "../../../../common/dice";
import { openLevel } from "../../../../games/core/levels/open";
import { levelProblem } from "../../../../games/core/levels/problem-words";
import { daleks, train } from "../../../../games/library";
import { layoutOf } from "../../../../games/train/levels";
import { findPar } from "../../../../games/train/rules/par";
import { fuzzOptions } from "../../../support/fuzz";
import { loadedDice, problemOf, range, valueOf } from "../../../support/rules";
import { DALEKS, followHints, levelOf, playing, published, TRAIN } from "../../../support/levels";

const NO_DICE = loadedDice();
const DALEKS_MOVES = [..."123456789tz", "hold"].map((line) => valueOf(daleks.parseMoves(line))[0]);

/** Every position that a level of Daleks can reach, with the fewest turns from it to a win. */
function allPositions(start) {
  const sorted = (cells) => cells.map(({ x, y }) => `${x},${y}`).sort();
  const keyOf = ({ field, zappers }) =>
    JSON.stringify([zappers, field.doctor, sorted(field.daleks), sorted(field.heaps)]);
  const positions = new Map([[keyOf(start), { state: start, next: [], toWin: Infinity }]]);
  for (const position of positions.values()) {
    if (daleks.status(position.state) === "won") position.toWin = 0;
    if (daleks.status(position.state) !== "playing") continue;
    for (const move of DALEKS_MOVES) {
      const played = daleks.apply(position.state, move, NO_DICE);
      if (!played.ok || daleks.status(played.value.state) === "lost") continue;
      const { state } = played.value;
      if (!positions.has(keyOf(state)))
        positions.set(keyOf(state), { state, next: [], toWin: Infinity });
      position.next.push({
        move,
        to: positions.get(keyOf(state)),
        turns: state.turns - position.state.turns,
      });
    }
  }
  const all = [...positions.values()];
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (const position of all) {
      const best = Math.min(
        position.toWin,
        ...position.next.map(({ to, turns }) => to.toWin + turns),
      );
      hasChanged ||= best < position.toWin;
      position.toWin = best;
    }
  }
  return all;
}

/** The least units that win a track, trying every order, cheapest state first. Null if none wins. */
function leastUnits(start) {
  const bySpent = [[start]];
  const mostLeft = new Map();
  const orders = [
    ...range(0, start.length - 1).map((cell) => ({ type: "go", cell })),
    ...range(1, start.settings.capacity).flatMap((crates) =>
      ["load", "unload"].map((type) => ({ type, crates })),
    ),
  ];
  for (let spent = 0; spent < bySpent.length; spent++) {
    for (const state of bySpent[spent] ?? []) {
      if (state.status === "won") return spent;
      const key = JSON.stringify([state.position, state.load, state.lots]);
      if (state.status === "lost" || mostLeft.get(key) >= state.unitsLeft) continue;
      mostLeft.set(key, state.unitsLeft);
      for (const order of orders) {
        const played = train.apply(state, order as never, NO_DICE);
        if (played.ok) (bySpent[played.value.state.unitsSpent] ??= []).push(played.value.state);
      }
    }
  }
  return null;
}

describe("Daleks", () => {
  test.each(DALEKS.shipped)(
    "$name: par is the least, and every hint anywhere is right",
    (level) => {
      const { game, match } = playing("daleks", level.name);
      const positions = allPositions(match.state);
      expect(positions[0].toWin).toBe(level.par);
      for (const { state, next, toWin } of positions.filter(({ toWin }) => toWin > 0)) {
        const { move, reason } = game.bot.advise(state);
        if (toWin === Infinity) {
          expect(reason).toEqual({ code: "cannotWin" });
        } else {
          const overPar = state.turns + toWin - level.par;
          expect(reason).toEqual({ code: "shortest", turns: toWin, overPar });
          const taken = next.find(
            (each) => daleks.formatMove(each.move) === daleks.formatMove(move as never),
          );
          expect(taken.to.toWin).toBe(toWin - 1);
        }
      }
    },
  );

  test("a level past the limit of the search is refused, with that limit", () => {
    const rows = range(0, 18).map((y) =>
      (y === 0 ? "D..D..D..D" : y % 3 === 0 ? "D" : "").padEnd(30, "."),
    );
    const text = levelOf("zappers: 9", ...rows, "@".padStart(30, "."));
    expect(levelProblem(DALEKS, problemOf(openLevel(DALEKS, text)), "en")).toMatch(
      /too big.* 60000 positions/,
    );
  });
});

describe("the train", () => {
  const smallTracks = fc
    .record({
      cells: fc.shuffledSubarray([..."12++......"], { minLength: 7, maxLength: 10 }),
      capacity: fc.integer({ min: 1, max: 3 }),
      craneCost: fc.integer({ min: 1, max: 2 }),
      energy: fc.integer({ min: 7, max: 15 }),
    })
    .filter(({ cells }) => /\d/.test(cells.join("")))
    .map(({ cells, ...numbers }) => ({
      rows: [`G${cells.join("")}W`],
      numbers: { ...numbers, moveCost: 1 },
    }));

  test("par is what brute force finds on small tracks, crates set down included", () => {
    const seen = { cannotWin: 0, usual: 0, setsDown: 0 };
    const property = fc.property(smallTracks, (puzzle) => {
      const solved = TRAIN.solve(puzzle);
      const units = leastUnits(layoutOf(puzzle));
      const par = units / puzzle.numbers.capacity;
      expect(solved).toEqual(
        units === null
          ? { ok: false, error: { code: "cannotWin" } }
          : { ok: true, value: { par, proven: true } },
      );
      seen[
        units === null
          ? "cannotWin"
          : findPar(layoutOf(puzzle))?.units === units
            ? "usual"
            : "setsDown"
      ]++;
    });
    fc.assert(property, fuzzOptions(25));
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
  });

  test.each(["first-delivery", "set-down"])("%s: brute force finds the same par", (name) => {
    const level = TRAIN.shipped.find((each) => each.name === name);
    expect(leastUnits(layoutOf(level)) / level.numbers.capacity).toBe(level.par);
  });

  test.each(TRAIN.shipped)(
    "$name: after a detour, the hints win or say that nothing can",
    ({ name }) => {
      const best = playing("train", name);
      followHints(best);
      const dice = new SeededDice(hashSeed(name));
      const slips = ["f", "f3", "b", "b2", "l", "l1", "u", "u1"];
      for (let detour = 0; detour < 5; detour++) {
        const session = playing(
          "train",
          name,
          best.match.moves.slice(0, dice.between(0, best.match.moves.length - 1)),
        );
        for (let slip = 0; slip < 2; slip++) session.run(slips[dice.between(0, slips.length - 1)]);
        const codes = followHints(session).map(({ code }) => code);
        expect(codes).not.toContain("noPlan");
        if (codes.length > 0) expect(session.match.status === "won").toBe(codes[0] !== "cannotWin");
        if (session.match.status === "won")
          expect(published(session).spent).toBeGreaterThanOrEqual(published(best).par);
      }
    },
  );

  test("a level past the limit of the search is refused, with that limit", () => {
    const text = levelOf("energy: 30", "capacity: 10", `G${"9.7+.....".repeat(9)}W`);
    expect(levelProblem(TRAIN, problemOf(openLevel(TRAIN, text)), "en")).toMatch(
      /too big.* 100000 steps/,
    );
  });

  test("a par that only the usual plans prove is marked, and the hints still reach it", () => {
    const session = playing(
      "train",
      levelOf("energy: 18", "capacity: 8", "crane cost: 2", "G..8+...........+...W"),
    );
    expect(published(session).parProven).toBe(false);
    followHints(session);
    expect(published(session).stars).toBe(3);
  });
});
