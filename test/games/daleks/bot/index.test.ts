import { daleksBot, type DaleksReason } from "../../../../games/daleks/bot";
import { Grid } from "../../../../games/daleks/bot/grid";
import { landingsAt, landingsOn } from "../../../../games/daleks/bot/landing";
import { ROOT, Tree, WAIT, ZAP } from "../../../../games/daleks/bot/tree";
import { daleks } from "../../../../games/daleks/rules";
import { cellAt, KEYPAD, neighbour, obstacleAt } from "../../../../games/daleks/rules/field";
import { isDeadly, moveDaleks } from "../../../../games/daleks/rules/march";
import { safeDirections } from "../../../../games/daleks/rules/steps";
import { safeActions } from "../../../../games/daleks/bot/safety";
import { advance } from "../../../../games/core/snapshot";
import { DALEKS_WORDS } from "../../../../games/daleks";
import { pictured } from "../rules/pictures";
import { dealt, deepFreeze, play, range, valueOf } from "../../../support/rules";

/** The bot's first moves in a seed's game. Throws if the rules refuse one. */
function botPlays(given, seed, mostMoves) {
  const moves = [];
  let now = dealt(daleks, given, String(seed));
  while (daleks.status(now.state) === "playing" && moves.length < mostMoves) {
    const { move, reason } = daleksBot.advise(now.state);
    const next = valueOf(advance(daleks, now, move));
    moves.push({ before: now.state, move, reason, after: next.state });
    now = next;
  }
  return { moves, last: now.state };
}

/** The fields in which every walk from this one ends, by the rules' own code. */
function endsOfWalks(field, met = new Set()) {
  const key = JSON.stringify(field);
  if (met.has(key)) return [];
  met.add(key);
  const safe = safeDirections(field);
  if (field.daleks.length === 0 || safe.length === 0) return [field];
  return safe.flatMap((direction) => {
    const doctor = neighbour(field.doctor, direction);
    return endsOfWalks(moveDaleks({ ...field, doctor }).field, met);
  });
}

/** The empty cells of a field, counted one by one. */
function countLandings(field) {
  const cells = range(0, field.width * field.height - 1).map((number) => cellAt(field, number));
  const { x, y } = field.doctor;
  const empty = cells.filter((cell) => !obstacleAt(field, cell) && (cell.x !== x || cell.y !== y));
  return { empty: empty.length, safe: empty.filter((cell) => !isDeadly(field, cell)).length };
}

describe("known positions", () => {
  const adviceFor = (picture, rules, changes = {}) =>
    daleksBot.advise({ ...pictured(picture, { rules }), ...changes });
  const CORNERED = "@.D.. .D... D.... ..... .....";

  test("it holds when the Daleks will all crash", () => {
    expect(adviceFor("......D @...... ......D", "bsd")).toEqual({
      move: { type: "hold" },
      reason: { code: "allCrash" },
    });
  });

  test("it steps behind a heap, and keeps its zapper", () => {
    expect(adviceFor("..... @.... .#D..", "classic")).toEqual({
      move: { type: "step", direction: 2 },
      reason: { code: "clears", turns: 1, zaps: 0 },
    });
  });

  test("cornered, it teleports and knows the risk", () => {
    const { move, reason } = adviceFor(CORNERED, "bsd");
    expect(move).toEqual({ type: "teleport" });
    expect(reason).toEqual({ code: "cornered", risk: expect.closeTo(9 / 21) });
    expect(adviceFor(CORNERED, "classic", { zappers: 0 }).reason).toEqual({
      code: "cornered",
      risk: 0,
    });
  });

  test("it zaps when a teleport has nowhere safe to land", () => {
    expect(adviceFor("@.. .D. ...", "classic")).toEqual({
      move: { type: "zap" },
      reason: { code: "zaps", daleks: 1 },
    });
  });

  test("it will not zap its way to one Dalek that nothing could destroy", () => {
    const bare = "@D....... DD....... ......... ......... ........D";
    const withHeap = "@D.#..... DD....... ......... ......... ........D";
    expect(adviceFor(bare, "classic").move).toEqual({ type: "teleport" });
    expect(adviceFor(withHeap, "classic").move).toEqual({ type: "zap" });
  });

  test.each([
    ["classic", { type: "step", direction: 5 }],
    ["bsd", { type: "teleport" }],
  ])("doomed under %s rules, it gives the move that they leave", (rules, move) => {
    const advice = adviceFor("@.. .D. ...", rules, { zappers: 0 });
    expect(advice).toEqual({ move, reason: { code: "doomed" } });
  });
});

describe.each(["classic", "risky", "bsd"])("under %s rules", (rules) => {
  test.each([
    [{}, 2, 50],
    [{ width: 3, height: 3 }, 10, 20],
    [{ width: 6, height: 5, safeMoves: true }, 10, 20],
    [{ width: 3, height: 40 }, 3, 30],
    [{ width: 60, height: 60, wave: 150 }, 1, 8],
    [{ width: 1000, height: 1000 }, 1, 3],
  ])("it plays legal moves, and dies only when cornered: %j", (given, games, mostMoves) => {
    const moves = range(1, games).flatMap((n) => botPlays({ rules, ...given }, n, mostMoves).moves);
    const risked = moves.filter(({ move, after }) => {
      return move.type === "teleport" || daleks.status(after) === "lost";
    });
    expect(moves.length).toBeGreaterThanOrEqual(games);
    expect(risked.flatMap(({ before }) => safeDirections(before.field))).toEqual([]);
  });
});

describe("the search", () => {
  test("clears a small wave exactly when some walk does", () => {
    const verdicts = range(1, 40).map((seed) => {
      const dealing = dealt(daleks, { width: 11, height: 8 }, String(seed));
      const state = { ...dealing.state, zappers: 0 };
      const possible = endsOfWalks(state.field).some((end) => end.daleks.length === 0);
      expect(["clears", "allCrash"].includes(daleksBot.advise(state).reason.code)).toBe(possible);
      return possible;
    });
    expect(new Set(verdicts)).toEqual(new Set([true, false]));
  });

  test("plays each turn and counts landings as the rules do", () => {
    const { moves } = botPlays({ width: 14, height: 9, wave: 3 }, "turns", 60);
    const grid = new Grid(14, 9);
    const tree = new Tree(grid);
    const cells = (pieces) => pieces.map((piece) => grid.cell(piece)).sort();
    for (const { before } of moves) {
      tree.plant(before.field, 10_000);
      const safe = range(0, 8).filter((action) => safeActions(tree, ROOT, false) & (1 << action));
      expect(safe.map((action) => KEYPAD[action])).toEqual(safeDirections(before.field));
      expect(landingsAt(tree, ROOT)).toEqual(countLandings(before.field));
      expect(landingsOn(grid, before.field)).toEqual(countLandings(before.field));

      for (const action of safe.includes(WAIT) ? safe : [...safe, ZAP]) {
        const node = tree.grow(ROOT, action);
        if (tree.daleks(node) === 0) continue;
        const command = action === ZAP ? "z" : String(KEYPAD[action]);
        const { field } = play(daleks, { ...before, zappers: 1 }, command).state;
        const left = range(0, tree.daleks(node) - 1).map((i) => tree.dalek(node, i));
        const heaps = range(0, tree.heaps(node) - 1).map((i) => tree.heap(node, i));
        expect([left.sort(), heaps.sort()]).toEqual([cells(field.daleks), cells(field.heaps)]);
      }
    }
    expect(moves).toHaveLength(60);
  });

  test("gives the same advice whatever it was asked before", () => {
    const { moves } = botPlays({ rules: "bsd", wave: 4 }, "again", 15);
    botPlays({ width: 5, height: 5 }, "other", 5);
    for (const { before, move, reason } of moves.reverse()) {
      expect(daleksBot.advise(deepFreeze(before))).toEqual({ move, reason });
    }
  });
});

// Each floor lies between what the search gets on these seeds and what a greedy bot gets.
describe("its strength", () => {
  const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;

  test("under BSD's rules, it scores well", () => {
    const games = range(1, 4).map((seed) => botPlays({ rules: "bsd", wave: 4 }, seed, 2000));
    expect(mean(games.map(({ last }) => last.credits))).toBeGreaterThan(1100);
  });

  test("under BSD's rules, it makes a wave's first teleport rare and safe", () => {
    const risks = range(1, 30).map((seed) => {
      let { state } = dealt(daleks, { rules: "bsd", wave: 4 }, String(seed));
      for (;;) {
        const { move, reason } = daleksBot.advise(state);
        if (reason.code !== "lures") return reason.code === "cornered" ? reason.risk : 0;
        state = play(daleks, state, daleks.formatMove(move)).state;
      }
    });
    expect(mean(risks)).toBeLessThan(0.145);
    expect(mean(risks)).toBeGreaterThan(0.1);
  });

  test("under classic rules, it clears waves quickly", () => {
    const games = range(1, 2).map((seed) => botPlays({}, seed, 150));
    expect(mean(games.map(({ last }) => last.credits))).toBeGreaterThan(1200);
  });
});

describe.each(["en", "fr"])("the reasons in %s", (language) => {
  const reasons: DaleksReason[] = [
    { code: "allCrash" },
    { code: "clears", turns: 1, zaps: 0 },
    { code: "clears", turns: 1500, zaps: 100 },
    { code: "lures" },
    { code: "evades" },
    { code: "zaps", daleks: 8 },
    { code: "cornered", risk: 0 },
    { code: "cornered", risk: 0.25 },
    { code: "doomed" },
    { code: "shortest", turns: 12, overPar: 0 },
    { code: "shortest", turns: 12, overPar: 10 },
    { code: "cannotWin" },
    { code: "noPlan" },
  ];

  test("are all different, and fit in 55 characters", () => {
    const texts = reasons.map(DALEKS_WORDS[language].explain);
    expect(new Set(texts).size).toBe(reasons.length);
    expect(texts.filter((text: string) => text.length > 55)).toEqual([]);
  });

  test("never round a risk to a certainty", () => {
    expect(DALEKS_WORDS[language].explain({ code: "cornered", risk: 0.001 })).toMatch(/ 1 ?%/);
    expect(DALEKS_WORDS[language].explain({ code: "cornered", risk: 0.999 })).toMatch(/ 99 ?%/);
  });
});
