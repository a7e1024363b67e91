import { execSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { RECRE } from "../../../../scripts/pseudo-terminal";
import { expectRefusal, json, posixTest, recre, scratch, start } from "../../../support/command";
import { zipOf } from "../../../support/files";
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
const PATIENT = ["--bot-timeout", "120"];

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
    const call = "daleks --games 2 --seed 1 --max-turns 20";
    const bots = [`ada=${starter("daleks")}`, `Zoé K=${starter("daleks")}`];
    const report = contest(`${call} --jobs 1 --out out`, bots, home);
    expect(contest(`${call} --jobs 2`, bots)).toEqual(report);
    expect(report).toMatchObject({ settings: { rules: "risky" }, seed: "1", guessable: true });
    expect(report.of.ada).toMatchObject({ tiedWithNext: true, scores: report.of["Zoé K"].scores });
    expect(report.of.recre).toMatchObject({ capped: 2, meanTurns: 20 });

    expect(readdirSync(path.join(home, "out"))).toEqual(["ranking.csv", "ranking.html", "replays"]);
    const [{ results }] = json("rank out/replays", [], home);
    expect(results.filter(({ verified }) => verified)).toHaveLength(6);
    const best = results.find(({ name }) => name === "ada-best");
    expect(best.score).toBe(Math.max(...report.of.ada.scores));
    expect(best.seed).toBe(report.seeds[report.of.ada.scores.indexOf(best.score)]);
  });

  test("reveals seeds that deal the games, and lets a bot see none of them", () => {
    const home = scratch();
    const call = argsOf(`contest dungeon --games 1 --jobs 1 --seed ${LONG_SEED} --json`, [
      `spy=${badBot("record")}`,
    ]);
    const report = JSON.parse(recre(call, [], home, { LAST_COMMAND: call.join(" ") }).out);
    const seen = readFileSync(path.join(home, "seen.txt"), "utf8");
    expect(seen).toContain('"seed":"hidden"');
    expect([LONG_SEED, ...report.seeds].filter((seed) => seen.includes(seed))).toEqual([]);
    const again = json(`dungeon --watch --seed ${report.seeds[0]}`).at(-1);
    expect(report.ranking[0]).toMatchObject({ name: "recre", scores: [again.score] });
  });

  test("makes a bot that hangs, crashes or stalls forfeit that game alone", () => {
    const ways = ["attack", "crashFirst", "dither"];
    const bots = ways.map((way) => `${way}=${badBot(way)}`);
    const { of } = contest("dungeon --games 2 --seed 1 --max-turns 15 --jobs 1", bots);
    expect(ways.map((way) => of[way].forfeits)).toEqual(
      [{}, { exited: 1 }, { refused: 2 }].map((counts) => ({
        ...NO_FORFEITS,
        ...counts,
      })),
    );
    // Only this bot is given so short a time, which a sound one could miss by chance.
    const call = "dungeon --games 1 --max-turns 1 --jobs 1 --bot-timeout 1";
    const hung = contest(call, [`a=${badBot("hang")}`]);
    expect(hung.of.a.forfeits).toEqual({ ...NO_FORFEITS, timeout: 1 });
    const kept = of.crashFirst.scores.filter((score, game) => score === of.attack.scores[game]);
    expect(kept).toHaveLength(1);
    expect(of.crashFirst.forfeitReason).toMatch(/status 1: Error: no luck$/);
  });

  test("takes other rules and levels, and prints its report in French within 80 columns", () => {
    const bots = [`${"x".repeat(60)}=${starter("daleks")}`, "mute=exit 3"];
    const { out } = recre(
      argsOf("concours daleks --rules bsd --games 2 --max-turns 9 --jobs 1 --lang fr", bots),
    );
    expect(out).toMatch(/^Daleks \(Règles : .*BSD.*\) : 3 robots, 2 parties chacun$/m);
    expect(out).toMatch(/mute, 2 parties\. À la partie 1, il s'est arrêté avec le code 3\./);
    expect(out).not.toMatch(/.{81}/);
    expect(contest("daleks --level 1 --games 1 --jobs 1", ["mute=exit"]).of.recre.scores).toEqual([
      1000,
    ]);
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
  let report;
  beforeAll(() => {
    const home = scratch();
    const example = (file) => readFileSync(path.join(EXAMPLES, "bots/dungeon", file), "utf8");
    const bot = example("starter.py");
    const looks = `    print("PV", game["score"]); print(game["state"]["hero"]["healIn"] + 10)\n`;
    const files = {
      "6B/Zoé $(exit) & co.PY": `\ufeff${bot.replaceAll("\n", "\r\n")}`,
      "6B/json.py": bot,
      "6B/latin.py": Buffer.from(`# élève\n${bot}`, "latin1"),
      "6B/wide.py": Buffer.from(`\ufeff${bot.replaceAll("    ", "\t")}`, "utf16le"),
      "6B/both.js": example("starter.js"),
      "6B/both.py": bot,
      "6B/empty.js": "",
      "6B/notes.docx": "x",
      "chatty.py": bot.replace(/(?=^ +print)/m, looks) + looks,
      "my bot.js": `const { heal } = require("recre");\nheal();`,
    };
    mkdirSync(path.join(home, "6B"));
    for (const [name, text] of Object.entries(files)) writeFileSync(path.join(home, name), text);
    const call = "dungeon --bots 6B --games 2 --seed 1 --jobs 1 --max-turns 25";
    report = contest(call, ["chatty.py", "Yann=my bot.js"], home);
  }, 300_000);

  test("a folder is taken as pupils fill it, and no file in it harms another's bot", () => {
    const { of, leftOut, guessable } = report;
    for (const name of ["Zoé $(exit) & co", "json", "latin", "wide", "both.js", "both.py"]) {
      expect(of[name]).toMatchObject({ scores: of.json.scores, forfeits: NO_FORFEITS });
    }
    expect(of.empty.forfeits.exited).toBe(2);
    expect([guessable, leftOut]).toMatchObject([false, [{ file: "6B/notes.docx" }]]);
  });

  test("a debugging print costs nothing, and a refused move is reported with its line", () => {
    const { of } = report;
    expect(of.chatty).toMatchObject({ scores: of.json.scores, refusedMoves: 0, wins: 0 });
    expect(of.chatty.meanTurns).toBeGreaterThan(15);
    expect(of.Yann.refusalReason).toMatch(
      /^Yann, 2 refused moves\. In game 1, "heal" .* on line 2/,
    );
  });

  test("a pupil's several programs wait for a choice, and a choice of nothing is refused", () => {
    const home = scratch();
    const files = ["Ada_1_assignsubmission_file/a.js", "Bob_2_assignsubmission_file/bold.js"];
    files.push("Bob_2_assignsubmission_file/shy.js");
    writeFileSync(path.join(home, "6B.zip"), zipOf(Object.fromEntries(files.map((f) => [f, "0"]))));
    const call = "daleks --bots 6B.zip --games 1 --max-turns 1 --jobs 1";
    const { leftOut } = contest(call, [], home);
    expect(leftOut[0].reason).toMatch(/^Bob .* --pick "?6B.zip\/Bob.*\/bold.js"?\.$/);
    expectRefusal(recre(`contest ${call} --pick sly`, [], home), /--pick sly names no/);
  });
});

describeNeeding(findProgram("python3"), "Install Python 3.", "commands in Python", () => {
  test("a bot reads UTF-8 whatever the system's code page", () => {
    const bot = `python3 -c "import sys; sys.exit(sys.stdin.encoding)"`;
    const env = { LC_ALL: "C", PYTHONUTF8: "0", PYTHONCOERCECLOCALE: "0" };
    const { err } = recre(
      argsOf("simulate dungeon --games 1 --max-turns 1", [bot]),
      [],
      scratch(),
      env,
    );
    expect(err).toMatch(/status 1: utf-8\n/);
  });
});

describe("--watch --bot", () => {
  test("shows the game that the bot plays in a simulation", () => {
    const bot = [starter("train")];
    const [{ meanScore }] = json(argsOf("simulate train --games 1 --lots 7 --seed 3", bot));
    const last = json(argsOf("train --watch --lots 7 --seed 3", bot)).at(-1);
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
    const call = argsOf("contest dungeon --games 1000 --jobs 1", ["a=exit"]);
    const terminal = await openTerminal(call, /Games .* [1-9]\d*\/2000/);
    terminal.type("\x03");
    expect(await terminal.exited).toBe(130);
  });
});

describe("recre simulate", () => {
  posixTest.each([
    [["daleks", "--rules", "bsd", "--width", "30", "--wave", "9", "--seed", "it's $HOME"]],
    [["train", "--level", "1"]],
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
    const call = "simulate train --chargers 1 --energy 60 --games 8 --seed 1 --jobs 1";
    const [{ games, undealt, wins, ours }] = json(argsOf(call, [starter("train")]));
    expect(undealt).toBeGreaterThan(0);
    expect([games + undealt, wins]).toEqual([8, games]);
    expect(ours).toMatchObject({ games, undealt, meanScore: 1000 });
    expect(recre(call).out).toContain(`Left out: ${undealt} seeds`);
  });
});
