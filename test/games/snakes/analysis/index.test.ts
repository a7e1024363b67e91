import { snakesBot } from "../../../../games/snakes/bot";
import { analyseSnakes } from "../../../../games/snakes/analysis";
import { snakes } from "../../../../games/library";
import { dealt, range, valueOf } from "../../../support/rules";
import { follow } from "../../../support/follow";

const analyse = (given) => analyseSnakes(valueOf(snakes.checkSettings(given)));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

describe("the analysis of snakes and ladders", () => {
  test("gives the mean that Althoen, King and Schilling published", () => {
    const analysis = analyse({ board: "milton-bradley", finish: "exact" });
    expect(analysis.expectedTurns).toBeCloseTo(39.2251223, 7);
    expect(analysis).toMatchObject({ shortest: 7, median: 32, mode: 22 });
  });

  test("agrees with a board that can be solved by hand", () => {
    // A 1 wins and anything else starts again, so the length is geometric.
    const jumps = [{ from: 1, to: 12 }, ...range(2, 6).map((from) => ({ from, to: 0 }))];
    const analysis = analyse({ board: { lastTile: 12, jumps }, players: 2 });
    expect(analysis).toMatchObject({ shortest: 1, median: 4, mode: 1 });
    expect(analysis.visits[0]).toBeCloseTo(6, 12);
    expect(analysis.distribution[2]).toBeCloseTo(5 / 36, 12);
    expect(analysis.winChanceBySeat[0]).toBeCloseTo(6 / 11, 10);
    expect(analysis.expectedWinnerTurns).toBeCloseTo(36 / 11, 10);
  });

  test.each(["bounce", "mirror", "exact", "reach"])("its two methods agree: %s", (finish) => {
    const { expectedTurns, distribution, winChanceBySeat } = analyse({ finish, players: 6 });
    expect(sum(distribution.map((chance, turn) => chance * turn))).toBeCloseTo(expectedTurns, 7);
    expect(sum(winChanceBySeat)).toBeCloseTo(1, 10);
    expect(winChanceBySeat).toEqual(winChanceBySeat.toSorted((a, b) => b - a));
  });

  test("agrees with games played by the rules", () => {
    const given = { players: 3, board: { lastTile: 20, jumps: [{ from: 19, to: 2 }] } };
    const ends = range(1, 2000).map((n) => follow(snakes, snakesBot, dealt(snakes, given, `${n}`)));
    const { expectedWinnerTurns, winChanceBySeat } = analyse(given);
    const mean = sum(ends.map(({ state }) => snakes.score(state))) / ends.length;
    const firstSeat = ends.filter(({ state }) => state.players.cursor === 0).length / ends.length;
    expect(Math.abs(mean - expectedWinnerTurns)).toBeLessThan(0.12);
    expect(Math.abs(firstSeat - winChanceBySeat[0])).toBeLessThan(0.035);
  });

  test("keeps the mean of an astronomically long game precise, and guesses nothing else", () => {
    // Only 30 sixes in a row win.
    const jumps = range(1, 179).flatMap((from) => (from % 6 ? [{ from, to: 0 }] : []));
    const analysis = analyse({ board: { lastTile: 180, jumps } });
    expect(analysis.expectedTurns / ((6 ** 31 - 6) / 5)).toBeCloseTo(1, 12);
    expect(analysis).toMatchObject({ shortest: 30, median: null, mode: null });
    expect(analysis.winChanceBySeat).toBeNull();
  });

  test("is not upset by a trap that no player can reach", () => {
    const over = range(1, 6).map((from) => ({ from, to: 20 }));
    const trap = range(11, 16).map((from) => ({ from, to: 10 }));
    const board = { lastTile: 21, jumps: [...over, ...trap] };
    expect(analyse({ board, finish: "reach" }).expectedTurns).toBeCloseTo(2, 12);
  });
});
