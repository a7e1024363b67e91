import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expectRefusal, scratch } from "../../support/command";
import { json, recre } from "../../support/in-process";

describe("a wrong call exits with 2 and one line", () => {
  test.each([
    ["daleks --width 1001", /--width.*"1001".*from 3 to 1000/],
    ["daleks --height abc", /--height.*from 3 to 1000/],
    ["daleks --rules hard", /classic, risky, scrap, fast, bsd/],
    ["train --length 49", /--length.*from 50 to 100/],
    ["train --length 50 --lots 49", /--lots.*--chargers.*49 cells.*has 48/],
    ["train --energy 5 --json", /raise --energy or --chargers/],
    ["snakes", /from 1 to 6, as in recre snakes 2/],
    ["snakes 0", /from 1 to 6/],
    ["snakes 7", /from 1 to 6/],
    ["snakes -1", /from 1 to 6/],
    ["snakes 2.5", /from 1 to 6/],
    ["snakes 2 --last 50", /--board FILE/],
    ["snakes 2 --board nowhere", /no board or file nowhere/],
    ["snakes 2 --watch", /no option --watch/],
    [`dungeon --name ${"x".repeat(41)}`, /at most 40 characters/],
    ["memory --json", /no option --json/],
    ["chess", /no command "chess".*daleks/],
    ["daleks 3", /too many arguments/],
    ["daleks --seed", /--seed.*needs a value/],
    ["daleks --lang de", /one of en, fr/],
    ["daleks --load a --resume", /cannot go together/],
    ["daleks --resume", /no game to resume/],
    ["replay", /FILE needs a value/],
    ["scores snakes", /daleks, train, dungeon/],
    ["simulator --port 70000", /--port.*to 65535/],
    ["daleks --lang fr --width 0", /un nombre entier de 3 à 1000/],
    ["daleks --lang fr --vitesse", /L'option --vitesse n'existe pas/],
  ])("%s", async (call, message) => expectRefusal(await recre(call), message));

  test("control characters in the call do not reach the terminal", async () => {
    expectRefusal(await recre(["daleks", "--load", "a\x1b[2J\nb"]), /a\?\[2J\?b/);
  });
});

describe("the language", () => {
  const title = async (env, call = "dungeon") =>
    (await recre(call, [], scratch(), { LC_ALL: "", LC_MESSAGES: "", ...env })).out;

  test("comes from the locale, unless --lang says otherwise", async () => {
    expect(await title({ LANG: "fr_CA.UTF-8" })).toContain("Nouvelle partie");
    expect(await title({ LANG: "fr_FR.UTF-8", LC_ALL: "en_GB.UTF-8" })).toContain("New game");
    expect(await title({ LANG: "de_DE.UTF-8" })).toContain("New game");
    expect(await title({ LANG: "en_GB.UTF-8" }, "--lang=FR dungeon")).toContain("Nouvelle partie");
  });

  test("applies to the help's groups, which are the site's three doors", async () => {
    expect((await recre("--help")).out).toMatch(
      /^Play:[^]*daleks[^]*^Code:[^]*run[^]*^Teach:[^]*check/m,
    );
    expect((await recre("--help --lang fr")).out).toMatch(
      /^Jouer :[^]*^Programmer :[^]*^Enseigner :/m,
    );
  });

  test("applies to the help, which gives each range and default", async () => {
    const { status, out } = await recre("train --help --lang fr");
    expect(status).toBe(0);
    expect(out).toMatch(/--lots <N> +Lots de caisses : 1-98 \(par défaut : 5\)/);
    expect(out).not.toMatch(/Usage|default|display help/);
  });
});

test("--ascii prints nothing else, even in French", async () => {
  for (const call of ["", "daleks", "train --watch", "snakes 2", "dungeon --name Zoé", "--help"]) {
    expect((await recre(`${call} --ascii --lang fr --seed 7`, ["aide"])).out).toMatch(
      /^[ -~\n]{100,}$/,
    );
  }
});

describe("a board file", () => {
  function withBoard(content, options = "") {
    const home = scratch();
    writeFileSync(path.join(home, "board.csv"), content);
    return [`snakes 2 --board board.csv ${options}`, [] as string[], home] as const;
  }

  test("sets the jumps, and --last the size", async () => {
    const [call, , home] = withBoard("\ufeffDépart;Arrivée\r\n3;11\r\n\r\n10;0\r\n", "--last 12");
    expect((await json(call, [], home))[0].state).toMatchObject({
      lastTile: 12,
      jumps: [
        { from: 3, to: 11 },
        { from: 10, to: 0 },
      ],
    });
  });

  test.each([
    ["from,to\n3,11\n\n4,x\n", "", /board.csv.*line 4/i],
    ["from,to\n3,11\n\n4,100\n", "", /board.csv, line 4: tile 100 is off the board/],
    ["3,11\n3,12\n", "", /line 2: tile 3 already has/],
    ["6,1\n7,1\n8,1\n9,1\n10,1\n11,1\n", "--last 12", /tile 5 could never finish/],
    ["3,11\n", "--last 1000", /--last.*from 12 to 999/],
  ])("is refused by its line or tile: %j", async (content, options, message) => {
    const [call, , home] = withBoard(content, options);
    expectRefusal(await recre(call, [], home), message);
    expect(readFileSync(path.join(home, "board.csv"), "utf8")).toBe(content);
  });

  test("may be 1 MB and no more", async () => {
    const padded = (bytes) => withBoard("3,11".padEnd(bytes, "\n"));
    expect((await recre(...padded(2 ** 20))).status).toBe(0);
    expectRefusal(await recre(...padded(2 ** 20 + 1)), /too large: the limit is 1 MB/);
  });
});
