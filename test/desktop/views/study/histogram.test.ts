import { analyseSnakes } from "../../../../games/snakes/analysis";
import { snakes } from "../../../../games/library";
import { statisticsOf } from "../../../../desktop/src/study/statistics";
import { addOutcome, addTotals, noGames } from "../../../../desktop/src/study/totals";
import { widthOf } from "../../../../desktop/src/terminal/text";
import { analysisLines } from "../../../../desktop/src/views/games/snakes/analysis";
import { histogram } from "../../../../desktop/src/views/study/histogram";
import { progressLine } from "../../../../desktop/src/views/study/simulation";
import { range, valueOf } from "../../../support/rules";
import { plainText } from "../../../support/text";

const textOf = (lines) => lines.map(plainText);

function totalsOf(scoreByGame: Record<number, number>) {
  const totals = noGames();
  for (const [game, score] of Object.entries(scoreByGame)) {
    addOutcome(totals, { game: Number(game), score, end: "won", moves: 3, winner: null });
  }
  return totals;
}

describe("statistics", () => {
  test("are those worked out by hand, whichever games come in first", () => {
    const totals = totalsOf({ 3: 8, 4: 2 });
    addTotals(totals, totalsOf({ 1: 2, 2: 4 }));
    expect(statisticsOf(totals, "s")).toMatchObject({
      games: 4,
      wins: 4,
      meanScore: 4,
      standardError: Math.sqrt(2),
      medianScore: 3,
      meanMoves: 3,
      lowest: { score: 2, seed: "s" },
      highest: { score: 8, seed: "s-3" },
    });
  });

  test("give one game no error", () => {
    const statistics = statisticsOf(totalsOf({ 1: 5 }), "s");
    expect(statistics).toMatchObject({ standardError: null, medianScore: 5 });
  });
});

test("a histogram has round rows, and one last row for rare high values", () => {
  const usual = range(0, 99).map((value) => ({ value, share: 0.00995 }));
  const shares = [...usual, { value: 5000, share: 0.005 }];
  const rows = textOf(histogram("Score", [{ title: "", shares }], "en", false));
  expect(rows).toHaveLength(12);
  expect(rows.slice(-2)).toEqual([expect.stringMatching(/^90-99 /), " 100+    0.5%"]);
});

test("the analysis of an astronomically long game says what it does not know", () => {
  const jumps = range(1, 95).flatMap((from) => (from % 6 ? [{ from, to: 0 }] : []));
  const settings = valueOf(snakes.checkSettings({ board: { lastTile: 96, jumps } }));
  const look = { ascii: false, art: true };
  const lines = textOf(analysisLines(settings, analyseSnakes(settings), "en", look));
  expect(lines.join(" ")).toMatch(
    /Expected +3\.3853319e\+12 .*Median +unknown.*too long to follow/,
  );
  expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(80);
});

test("the progress bar never wraps", () => {
  for (const columns of [10, 30, 80]) {
    expect(widthOf(progressLine("Our bot", 500, 1000, columns))).toBeLessThan(columns);
  }
});
