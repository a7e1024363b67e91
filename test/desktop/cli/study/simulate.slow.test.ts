import { expectRefusal, json, recre } from "../../../support/command";
import { describeInTerminal, openTerminal } from "../../../support/terminal";

const PUBLISHED = "--board milton-bradley --finish exact";

const widest = (text: string) => Math.max(...text.split("\n").map((line) => line.length));

describe("recre simulate", () => {
  test("gives the same result for any number of jobs, and agrees with the analysis", () => {
    const call = `simulate snakes 3 ${PUBLISHED} --games 2000 --seed s`;
    const [result] = json(`${call} --jobs 1`);
    expect(json(`${call} --jobs 3`)).toEqual([result]);

    const [exact] = json(`analyse snakes --players 3 ${PUBLISHED}`);
    const gap = Math.abs(result.meanScore - exact.expectedWinnerTurns);
    expect(gap).toBeLessThan(3 * result.standardError);
    expect(Math.abs(result.winsBySeat[0] / 2000 - exact.winChanceBySeat[0])).toBeLessThan(0.035);
  });

  test("names seeds that deal the same games in play", () => {
    const [{ highest }] = json("simulate snakes --players 4 --seed s");
    expect(json(`snakes 4 --seed ${highest.seed}`).at(-1).score).toBe(highest.score);
  });

  test("counts the games that it stops", () => {
    const [result] = json("simulate daleks --games 3 --seed s --max-turns 5");
    expect(result).toMatchObject({ games: 3, capped: 3, wins: 0, meanMoves: 5 });
  });

  test("reports the attack-only bot beside ours, within 80 columns of ASCII", () => {
    const { out } = recre("simulate dungeon --games 1 --seed s --lang fr --ascii");
    expect(out).toMatch(/Notre robot +Attaque seule\nVictoires +1 \(100,0 %\) +0 \(0,0 %\)\n/);
    expect(out).toMatch(/^[ -~\n]+$/);
    expect(widest(out)).toBeLessThanOrEqual(80);
  });
});

describeInTerminal("recre simulate, in a terminal", () => {
  test("shows a progress bar, which Ctrl-C wipes", async () => {
    const terminal = await openTerminal(
      "simulate snakes --games 99999999 --jobs 1",
      /[1-9]\d*\/99999999/,
    );
    terminal.type("\x03");
    expect(await terminal.exited).toBe(130);
    // The terminal's own "^C" may come after the bar is wiped.
    expect(terminal.screen.replace("^C", "").trim()).toBe("");
  });
});

describe("recre analyse snakes", () => {
  test.each([
    ["--lang en", /Expected +39\.2251223\n/, "·░▒▓█"],
    ["--lang fr --ascii", /En moyenne +39,2251223\n/, ".:+*#"],
  ])("draws the distribution and five shades without colour: %s", (options, mean, shades) => {
    const { out } = recre(`analyse snakes ${PUBLISHED} ${options}`);
    expect(out).toMatch(mean);
    expect(out).toMatch(/20-29 +23[.,]9 ?% [█#]{50}/);
    for (const shade of shades) expect(out).toMatch(new RegExp(`\\d[${shade}]{3}`));
    expect(widest(out)).toBeLessThanOrEqual(80);
  });
});

test.each([
  ["simulate", /Name the game/],
  ["analyse train", /use one of snakes/],
  ["simulate train --games 0", /--games/],
  ["simulate snakes 3 --players 2", /--players/],
  ["simulate snakes --bot x", /no option --bot/],
  ["simulate train --energy 3", /--energy/],
])("recre %s is refused in one line", (call, cause) => {
  expectRefusal(recre(call), cause);
});
