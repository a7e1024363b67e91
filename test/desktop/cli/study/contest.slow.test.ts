import { execSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { RECRE } from "../../../../scripts/pseudo-terminal";
import { expectRefusal, json, posixTest, recre, scratch, start } from "../../../support/command";
import { describeNeeding, findProgram } from "../../../support/needs";
import { describeInTerminal, openTerminal } from "../../../support/terminal";
import { ROOT } from "../../../support/paths";

const EXAMPLES = path.join(ROOT, "examples");
const NO_FORFEITS = { timeout: 0, exited: 0, flood: 0, refused: 0 };
const LONG_SEED = "a-seed-that-nobody-guesses";
const node = (file) => `"${process.execPath}" "${file}"`;
const badBot = (way) => `${node(path.join(__dirname, "bad-bot.mjs"))} ${way}`;
const starter = (game) => node(path.join(EXAMPLES, "bots", game, "starter.js"));
// On a busy computer, the usual time for an answer may be too short for a bot to start in.
const PATIENT = ["--bot-timeout", "30"];

function argsOf(call, bots) {
  const patience = call.includes("--bot-timeout") ? [] : PATIENT;
  return [...call.split(" "), ...patience, ...bots.flatMap((bot) => ["--bot", bot])];
}

function contest(call, bots = [], home = scratch()) {
  const [report] = json(argsOf(`contest ${call}`, bots), [], home);
  return { ...report, of: Object.fromEntries(report.ranking.map((bot) => [bot.name, bot])) };
}

describe("recre contest", () => {
  test("gives one ranking for any --jobs, under the risky rules, with replays that rank", () => {
    const home = scratch();
    const call = "daleks --games 3 --seed 1 --max-turns 40";
    const bots = [`ada=${starter("daleks")}`, `Zoé K=${starter("daleks")}`];
    const report = contest(`${call} --jobs 1 --out out`, bots, home);
    expect(contest(`${call} --jobs 5`, bots)).toEqual(report);
    expect(report).toMatchObject({ settings: { rules: "risky" }, seed: "1", guessable: true });
    expect(report.of.ada).toMatchObject({ tiedWithNext: true, scores: report.of["Zoé K"].scores });
    expect(report.of.recre).toMatchObject({ capped: 3, meanTurns: 40 });

    expect(readdirSync(path.join(home, "out"))).toEqual(["ranking.csv", "ranking.html", "replays"]);
    const [{ results }] = json("rank out/replays", [], home);
    expect(results.filter(({ verified }) => verified)).toHaveLength(6);
    const best = results.find(({ name }) => name === "ada-best");
    expect(best.score).toBe(Math.max(...report.of.ada.scores));
    expect(best.seed).toBe(report.seeds[report.of.ada.scores.indexOf(best.score)]);
  });

  test("reveals seeds that deal the games, and lets a bot see none of them", () => {
    const home = scratch();
    const call = argsOf(`contest dungeon --games 2 --seed ${LONG_SEED} --json`, [
      `spy=${badBot("record")}`,
    ]);
    const report = JSON.parse(recre(call, [], home, { LAST_COMMAND: call.join(" ") }).out);
    const seen = readFileSync(path.join(home, "seen.txt"), "utf8");
    expect(seen).toContain('"seed":"hidden"');
    expect([LONG_SEED, ...report.seeds].filter((seed) => seen.includes(seed))).toEqual([]);
    const again = json(`dungeon --watch --seed ${report.seeds[1]}`).at(-1);
    expect(report.ranking[0]).toMatchObject({ name: "recre", scores: { 1: again.score } });
  });

  test("makes a bot that hangs, crashes, floods or stalls forfeit that game alone", () => {
    const ways = ["attack", "crashFirst", "flood", "cheat", "dither"];
    const bots = ways.map((way) => `${way}=${badBot(way)}`);
    const { of } = contest("dungeon --games 2 --seed 1 --jobs 4", bots);
    expect(ways.map((way) => of[way].forfeits)).toEqual(
      [{}, { exited: 1 }, { flood: 2 }, { refused: 2 }, { refused: 2 }].map((counts) => ({
        ...NO_FORFEITS,
        ...counts,
      })),
    );
    // Only this bot is given so short a time, which a sound one could miss by chance.
    const hung = contest("dungeon --games 2 --jobs 2 --bot-timeout 1", [`a=${badBot("hang")}`]);
    expect(hung.of.a.forfeits).toEqual({ ...NO_FORFEITS, timeout: 2 });
    const kept = of.crashFirst.scores.filter((score, game) => score === of.attack.scores[game]);
    expect(kept).toHaveLength(1);
    expect(of.crashFirst.forfeitReason).toMatch(/status 1: Error: no luck$/);
  });

  test("takes other rules and levels, and prints its report in French within 80 columns", () => {
    const bots = [`${"x".repeat(60)}=${starter("daleks")}`, "mute=exit 3"];
    const { out } = recre(
      argsOf("concours daleks --rules bsd --games 2 --max-turns 9 --lang fr", bots),
    );
    expect(out).toMatch(/^Daleks \(Règles : .*BSD.*\) : 3 robots, 2 parties chacun$/m);
    expect(out).toMatch(/mute, 2 parties\. À la partie 1, il s'est arrêté avec le code 3\./);
    expect(out).not.toMatch(/.{81}/);
    expect(contest("daleks --level 1 --games 1", ["mute=exit"]).of.recre.scores).toEqual([1000]);
  });

  posixTest("is ended by Ctrl-C, which prints no report", async () => {
    const run = start(argsOf("contest dungeon", ["a=kill -INT $PPID; sleep 600"]));
    expect([await run.ended, run.seen]).toEqual([130, { out: "", err: "" }]);
  });

  test.each([
    ["contest snakes", [], /daleks, train, dungeon/],
    ["contest daleks", [], /Name the bots/],
    ["contest daleks", ["python3 a.py --depth=3"], /needs a name and a command/],
    ["contest daleks", ["nobody.py"], /nobody\.py/],
    ["contest daleks", ["a=x", "a=y"], /Two bots are named a/],
    ["contest daleks", ["recre=x"], /our own bot/],
    ["contest daleks --bots .", [], /holds no \.py or \.js file/],
    ["contest daleks --games 1001", ["a=x"], /--games/],
    ["simulate daleks", ["x", "y"], /given twice.*recre contest daleks/],
    ["daleks --watch --bot-timeout 5", [], /name it with --bot/],
  ])("%s %j is refused in one line", (call, bots, cause) => {
    expectRefusal(recre(argsOf(call, bots)), cause);
  });
});

describe("bots that are files", () => {
  test.each([
    ["daleks", 25],
    ["train", 900],
    ["dungeon", 1000],
  ])("the starters of %s play alike in both languages, and score at least %d", (game, least) => {
    const folder = path.join(EXAMPLES, "bots", game);
    const call = ["contest", game, "--bots", folder, "--games", "3", "--seed", LONG_SEED];
    const limit = game === "daleks" ? ["--max-turns", "99"] : [];
    const [{ ranking }] = json([...call, ...limit, ...PATIENT]);
    const [js, py] = ranking.filter(({ name }) => name !== "recre");
    expect([js.name, py.name]).toEqual(["starter.js", "starter.py"]);
    expect(py).toMatchObject({ scores: js.scores, forfeits: NO_FORFEITS });
    expect(py.meanScore).toBeGreaterThanOrEqual(least);
  });

  test("a folder is taken as students fill it, and no file in it harms another's bot", () => {
    const home = scratch();
    const bot = readFileSync(path.join(EXAMPLES, "bots/dungeon/starter.py"), "utf8");
    const files = {
      "Zoé $(exit) & co.PY": `\ufeff${bot.replaceAll("\n", "\r\n")}`,
      "json.py": bot,
      "latin.py": Buffer.from(`# élève\n${bot}`, "latin1"),
      "empty.js": "",
      "notes.docx": "x",
    };
    mkdirSync(path.join(home, "6B"));
    for (const [name, text] of Object.entries(files))
      writeFileSync(path.join(home, "6B", name), text);
    const { ranking, leftOut, guessable } = contest(
      "dungeon --bots 6B --games 1 --seed 1",
      [],
      home,
    );
    const exits = Object.fromEntries(ranking.map(({ name, forfeits }) => [name, forfeits.exited]));
    expect(exits).toEqual({ recre: 0, json: 0, latin: 0, "Zoé $(exit) & co": 0, empty: 1 });
    expect([guessable, leftOut]).toMatchObject([false, [{ file: "6B/notes.docx" }]]);
  });

  test("a debugging print costs nothing, and a refused move is reported with its line", () => {
    const home = scratch();
    const bot = readFileSync(path.join(EXAMPLES, "bots/dungeon/starter.py"), "utf8");
    const looks = `    print("PV", game["score"]); print(game["state"]["hero"]["healIn"] + 10)\n`;
    writeFileSync(path.join(home, "quiet.py"), bot);
    writeFileSync(path.join(home, "chatty.py"), bot.replace(/(?=^ +print)/m, looks) + looks);
    writeFileSync(path.join(home, "my bot.js"), `const { heal } = require("recre");\nheal();`);
    const bots = ["quiet.py", "chatty.py", "Zoé=my bot.js"];
    const { of } = contest("dungeon --games 2 --jobs 1 --max-turns 30", bots, home);
    expect(of.chatty).toMatchObject({ scores: of.quiet.scores, refusedMoves: 0, wins: 0 });
    expect(of.chatty.meanTurns).toBeGreaterThan(15);
    expect(of.Zoé.refusalReason).toMatch(/^Zoé, 2 refused moves\. In game 1, "heal" .* on line 2/);
  });
});

describeNeeding(findProgram("python3"), "Install Python 3.", "commands in Python", () => {
  test("a bot reads UTF-8 whatever the system's code page", () => {
    const bot = `python3 -c "import sys; sys.exit(sys.stdin.encoding)"`;
    const env = { LC_ALL: "C", PYTHONUTF8: "0", PYTHONCOERCECLOCALE: "0" };
    const { err } = recre(argsOf("simulate dungeon --games 1", [bot]), [], scratch(), env);
    expect(err).toMatch(/status 1: utf-8\n/);
  });
});

describe("--watch --bot", () => {
  test("shows the game that the bot plays in a simulation", () => {
    const bot = [starter("train")];
    const [{ meanScore }] = json(argsOf("simulate train --games 1 --lots 12 --seed 3", bot));
    const last = json(argsOf("train --watch --lots 12 --seed 3", bot)).at(-1);
    expect(last).toMatchObject({ status: "won", score: meanScore });
    expect(meanScore).toBeLessThan(1000);
  });

  test("shows a file's moves, each with what it printed or was refused before it", () => {
    const home = scratch();
    const lines = ['import { attack, heal } from "recre";', "heal();", "attack();"];
    lines.push('console.log("again");', "attack();", "atack();");
    writeFileSync(path.join(home, "ada.js"), lines.join("\n"));
    const { out } = recre("dungeon --watch --seed 1 --bot ada.js", [], home);
    expect(out).toMatch(/^Your bot: 0 \(attack\)\. "heal" was refused on line 2\./m);
    expect(out).toMatch(/^Your bot: 0 \(attack\)\. again$/m);
    expect(out).toMatch(/on line 6, with status 1: ReferenceError/);
  });

  test("says in lines what the bot plays, and why it stops", () => {
    const { out, status } = recre(argsOf("dungeon --watch --seed s-2", [badBot("crashOnce")]));
    expect(out).toMatch(/^Your bot: 0 \(attack\)\./m);
    expect(out).toMatch(/loses the game of seed s-2: .* 7: \?\[2Jboom\n$/);
    expect(status).toBe(0);
  });
});

describeInTerminal("in a terminal", () => {
  test.each([
    ["--plain", "Ada"],
    ["", "Space pause"],
  ])("Ctrl-C is no forfeit for a watched bot that is thinking %s", async (way, firstSight) => {
    const home = scratch();
    const bot = `"${process.execPath}" -e "process.stdin.on('data', () => fs.writeFileSync('asked', ''))"`;
    const call = argsOf(`dungeon --watch --name Ada ${way}`.trim(), [bot]);
    const terminal = await openTerminal(call, firstSight, { home });
    await terminal.waitFor(() => readdirSync(home).includes("asked"));
    await terminal.interrupt();
    expect(terminal.output).not.toContain("loses the game");
  });

  test("a contest shows a progress bar", async () => {
    const call = argsOf("contest dungeon --games 1000", [`a=${starter("dungeon")}`]);
    const terminal = await openTerminal(call, /Games .* [1-9]\d*\/2000/);
    terminal.type("\x03");
    expect(await terminal.exited).toBe(130);
  });
});

describe("recre simulate", () => {
  posixTest.each([
    [["daleks", "--rules", "bsd", "--width", "30", "--wave", "9", "--seed", "it's $HOME"]],
    [["train", "--level", "3"]],
    [["train", "--move-cost", "2", "--any-layout", "--bot", starter("train"), ...PATIENT]],
    [["snakes", "3", "--board", "my board.csv", "--last", "50", "--finish", "exact"]],
  ])("%j suggests a command that shows that very game", (args) => {
    const home = scratch();
    cpSync(path.join(EXAMPLES, "boards/short.csv"), path.join(home, "my board.csv"));
    const seedArgs = args.includes("--seed") ? [] : ["--seed", "1"];
    const call = ["simulate", ...args, ...seedArgs, "--games", "1"];
    const { out } = recre(call, [], home, { RECRE_COMMAND: node(RECRE) });
    const suggested = `${out.trimEnd().split("\n").at(-1)} --json`;
    const lines = execSync(suggested, { cwd: home, encoding: "utf8", maxBuffer: 2 ** 28 });
    const { score, seed } = JSON.parse(lines.trimEnd().split("\n").at(-1));
    expect(json(call, [], home)[0].lowest).toEqual({ score, seed });
  });

  test("counts apart the seeds that deal no layout, for our bot as for yours", () => {
    const call = "simulate train --chargers 1 --energy 60 --games 8 --seed 1";
    const [{ games, undealt, wins, ours }] = json(argsOf(call, [starter("train")]));
    expect(undealt).toBeGreaterThan(0);
    expect([games + undealt, wins]).toEqual([8, games]);
    expect(ours).toMatchObject({ games, undealt, meanScore: 1000 });
    expect(recre(call).out).toContain(`Left out: ${undealt} seeds`);
  });
});
