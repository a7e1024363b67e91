// The scrap and fast rules.

import { advance } from "../../../../games/core/snapshot";
import { daleksBot } from "../../../../games/daleks/bot";
import { Grid } from "../../../../games/daleks/bot/grid";
import { landingsOn } from "../../../../games/daleks/bot/landing";
import { safeActions } from "../../../../games/daleks/bot/safety";
import { ROOT, Tree, ZAP } from "../../../../games/daleks/bot/tree";
import { daleks } from "../../../../games/daleks/rules";
import { distance, KEYPAD } from "../../../../games/daleks/rules/field";
import { stepsOf, zapVerdict } from "../../../../games/daleks/rules/steps";
import { dealt, loadedDice, play, range, refusal, valueOf } from "../../../support/rules";
import { pictured, pictureOf, rows } from "./pictures";

const scrap = (picture, given = {}) => pictured(picture, { rules: "scrap", ...given });
const fast = (picture, given = {}) => pictured(picture, { rules: "fast", ...given });

describe("a heap", () => {
  test("is pushed one cell on, diagonally too, and only under scrap and fast", () => {
    const picture = "@.....D .#..... ....... .......";
    const { state, events } = play(daleks, scrap(picture), "3");
    expect(pictureOf(state)).toEqual(rows("....... .@...D. ..#.... ......."));
    expect(events).toEqual([
      { type: "push", direction: 3, to: { x: 1, y: 1 }, heap: { x: 2, y: 2 }, credits: 0 },
    ]);
    expect(refusal(daleks, pictured(picture, { rules: "risky" }), "3")).toEqual({ code: "heap" });
  });

  test("is stopped by the edge and by another heap", () => {
    for (const key of "62") {
      expect(refusal(daleks, scrap("D..... ..@##. ..#..."), key)).toEqual({ code: "stuckHeap" });
    }
  });

  test.each([
    ["D", 10],
    ["F", 20],
  ])("crushes %s for %i credits", (dalek, credits) => {
    const { state } = play(daleks, fast(`@#${dalek}...D ....... .......`), "6");
    expect(pictureOf(state)[0]).toBe(".@#..D.");
    expect(state.credits).toBe(credits);
  });
});

describe("fast Daleks", () => {
  test.each([1, 2, 7])("are n - 1 of wave %i's 5n", (wave) => {
    const { field } = dealt(daleks, { rules: "fast", wave }).state;
    expect(field.daleks).toHaveLength(5 * wave);
    expect(field.daleks.filter((dalek) => dalek.fast)).toHaveLength(wave - 1);
  });

  test("move twice, and crash on either move for double credits", () => {
    const after = (picture) => play(daleks, fast(picture), "5").state;
    expect(pictureOf(after("@.....F ....... ......D"))).toEqual(rows("@...F.. .....D. ......."));
    for (const [picture, credits] of [
      ["@....#F ....... ......D", 10],
      ["@...#.F ....... ......D", 10],
      ["@....DF ....... ......D", 15],
    ]) {
      expect(after(picture)).toMatchObject({ credits, turns: 1, field: { daleks: [{ x: 5 }] } });
    }
  });

  test("catch the Doctor from two cells away, unless a heap is between", () => {
    const status = (picture) => daleks.status(play(daleks, fast(picture), "5").state);
    expect(status("@.F...D ....... .......")).toBe("lost");
    expect(status("@#F...D ....... .......")).toBe("playing");
  });

  test("end a hold in time", () => {
    expect(pictureOf(play(daleks, fast("@.....F ....... ......."), "hold").state)[0]).toBe(
      "@.F....",
    );
  });

  test("make a zap fatal, which safe moves refuse", () => {
    const picture = "@.F....... D......... ..........";
    expect(daleks.status(play(daleks, fast(picture), "z").state)).toBe("lost");
    expect(refusal(daleks, fast(picture, { safeMoves: true }), "z")).toEqual({ code: "deadly" });
  });

  test("are out of reach after a safe teleport", () => {
    const { events } = play(daleks, fast("F....@ ...... ......"), "t", loadedDice(2, 14, 3));
    expect(events[0]).toEqual({ type: "teleport", to: { x: 3, y: 0 }, safe: true });
  });

  test("are kept by a save, and only under their own rules", () => {
    const { state } = dealt(daleks, { rules: "fast", wave: 3 });
    expect(valueOf(daleks.restore(JSON.parse(JSON.stringify(state))))).toEqual(state);
    expect(daleks.restore({ ...state, settings: { ...state.settings, rules: "scrap" } }).ok).toBe(
      false,
    );
  });
});

describe("the bot", () => {
  test("pushes a heap onto a Dalek when nothing else saves it", () => {
    const saved = { ...scrap("D@#D.. ###... ####.."), zappers: 0 };
    expect(daleksBot.advise(saved)).toEqual({
      move: { type: "step", direction: 6 },
      reason: { code: "crushes" },
    });
  });

  test("and the marks of safe cells foresee every move as the rules play it", () => {
    const seen = { pushes: 0, deadlyZaps: 0 };
    const tree = new Tree(new Grid(14, 9));
    const sorted = (numbers) => numbers.toSorted((a, b) => a - b);
    for (const seed of range(1, 40)) {
      let now = dealt(daleks, { rules: "fast", width: 14, height: 9, wave: 5 }, `${seed}`);
      for (let turn = 0; turn < 8 && daleks.status(now.state) === "playing"; turn++) {
        const { state } = now;
        const steps = stepsOf(state.field, true);
        const verdicts = [...steps.map(({ verdict }) => verdict), zapVerdict(state)];
        seen.pushes += steps.filter((step) => step.pushes && step.verdict === "safe").length;
        seen.deadlyZaps += Number(verdicts[ZAP] === "deadly");
        tree.plant(state.field, 10_000);
        const safe = safeActions(tree, ROOT, true);
        for (const [action, verdict] of verdicts.entries()) {
          const move =
            action === ZAP ? { type: "zap" } : { type: "step", direction: KEYPAD[action] };
          const next = advance(daleks, now, move as never);
          const isLost = next.ok && daleks.status(next.value.state) === "lost";
          expect(verdict).toBe(!next.ok ? "blocked" : isLost ? "deadly" : "safe");
          if (action === ZAP && state.zappers === 0) continue;
          expect(Boolean(safe & (1 << action))).toBe(verdict === "safe");
          if (verdict !== "safe" || next.value.state.wave > state.wave) continue;
          const { field } = next.value.state;
          const node = tree.grow(ROOT, action);
          const signed = (cell, isFast) => (isFast ? -cell : cell);
          const daleksAt = range(0, tree.daleks(node) - 1).map((i) =>
            signed(tree.dalek(node, i), tree.isFast(node, i)),
          );
          expect(sorted(daleksAt)).toEqual(
            sorted(field.daleks.map((d) => signed(tree.grid.cell(d), d.fast))),
          );
          expect(sorted(range(0, tree.heaps(node) - 1).map((i) => tree.heap(node, i)))).toEqual(
            sorted(field.heaps.map((heap) => tree.grid.cell(heap))),
          );
        }
        now = valueOf(advance(daleks, now, daleksBot.advise(state).move));
      }
    }
    expect(Math.min(seen.pushes, seen.deadlyZaps)).toBeGreaterThan(5);
  });

  test("counts the landings out of a fast Dalek's reach, in a corner too", () => {
    const { field } = fast("F............. .............. .............. .......F.....@");
    const free = range(0, 55).filter((n) =>
      field.daleks.every((dalek) => distance(dalek, { x: n % 14, y: Math.floor(n / 14) }) > 2),
    );
    expect(landingsOn(new Grid(14, 4), field).safe).toBe(free.length - 1);
  });
});
