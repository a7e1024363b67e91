// The package as people get it: packed, installed in an empty folder, and used from there.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { scratch } from "./support/command";
import { matchesIn, read } from "./support/manual";
import { FIXTURES, ROOT } from "./support/paths";
import { botCommands } from "./support/matches";

const PATIENCE = 600_000;

// As a user's terminal would have it, without what `npm test` adds.
const userEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache|userconfig))|INIT_CWD|JEST_)/.test(name),
  ),
);

function run(cwd, program, args, { input = "", PATH = userEnv.PATH } = {}) {
  const isNpm = program === "npm" && process.env.npm_execpath;
  const [file, all] = isNpm
    ? [process.execPath, [process.env.npm_execpath, ...args]]
    : [program, args];
  const env = { ...userEnv, PATH, LC_ALL: "C", RECRE_HOME: scratch() };
  const { status, stdout, stderr } = spawnSync(file, all, { cwd, input, encoding: "utf8", env });
  if (status !== 0)
    throw new Error(`${program} ${args.join(" ")} gave ${status}:\n${stdout}\n${stderr}`);
  return stdout;
}

/** The files that git would commit, and these, as a repository with nothing installed or built. */
function freshClone(...extra: string[]) {
  const clone = scratch();
  const files = run(ROOT, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of [...files.split("\0"), ...extra]) {
    const source = path.join(ROOT, file);
    if (file && fs.existsSync(source))
      fs.cpSync(source, path.join(clone, file), { recursive: true });
  }
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"];
  for (const args of [
    ["init", "-q"],
    ["add", "--all", "--force"],
    [...author, "commit", "-qm", "Copy"],
  ])
    run(clone, "git", args);
  return clone;
}

function installed(spec) {
  const folder = scratch();
  fs.writeFileSync(path.join(folder, "package.json"), "{}");
  // npm 12 refuses a git URL without this, and earlier versions accept it.
  run(folder, "npm", ["install", "--prefer-offline", "--no-audit", "--allow-git=all", spec]);
  return folder;
}

const sizeOf = (folder) => {
  const files = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
  return files.reduce((sum, file) => sum + fs.lstatSync(path.join(folder, file)).size, 0);
};

function packed() {
  const folder = scratch();
  // `npm test` has just built everything, and other suites are reading it: so pack a copy, as it is.
  const copy = scratch();
  const { files, ...manifest } = JSON.parse(
    fs.readFileSync(path.join(ROOT, "package.json"), "utf8"),
  );
  for (const name of [...files, "README.md", "LICENSE"].map((entry) => entry.split("/*")[0])) {
    fs.cpSync(path.join(ROOT, name), path.join(copy, name), { recursive: true });
  }
  fs.writeFileSync(
    path.join(copy, "package.json"),
    JSON.stringify({ ...manifest, files, scripts: {} }),
  );
  run(copy, "npm", ["pack", "--pack-destination", folder]);
  return path.join(folder, fs.readdirSync(folder)[0]);
}

/** Runs the installed command by its name, with nothing but Node on the PATH: so with no Python. */
function commandIn(folder) {
  const bin = path.join(folder, "node_modules", ".bin");
  fs.symlinkSync(process.execPath, path.join(bin, "node"));
  return (call, lines = []) =>
    run(folder, "recre", call.split(" "), { input: lines.join("\n"), PATH: bin });
}

let folder, recre;

function install(spec) {
  beforeAll(() => {
    folder = installed(spec());
    recre = commandIn(folder);
  }, PATIENCE);
}

/** One use of each part that the build makes apart. */
function testEachPart() {
  test("it takes under 45 MB and brings no other package", () => {
    expect(sizeOf(folder)).toBeLessThan(45_000_000);
    expect(
      fs.readdirSync(path.join(folder, "node_modules")).filter((name) => name[0] !== "."),
    ).toEqual(["recre"]);
  });

  test("a game is played", () => {
    expect(recre("dungeon --seed 7 --name Ada", botCommands("dungeon"))).toContain("Victory");
  });

  test("an exercise is marked in both engines", () => {
    const answers = path.join(FIXTURES, "exercises", "answers", "counter");
    fs.cpSync(path.join(answers, "makecode-1-right-1.ts"), path.join(folder, "class/Ada/main.ts"));
    fs.cpSync(
      path.join(answers, "micropython-1-right-4.py"),
      path.join(folder, "class/Bob/main.py"),
    );
    const { submissions } = JSON.parse(recre("check class --exercise counter --json"));
    const verdicts = submissions.map(({ criteria }) => [
      ...new Set(criteria.map(({ verdict }) => verdict)),
    ]);
    expect(verdicts).toEqual([["pass"], ["pass"]]);
  });

  test("a contest is held, of bots in Python and in JavaScript", () => {
    fs.mkdirSync(path.join(folder, "bots"));
    const write = (name, text) => fs.writeFileSync(path.join(folder, "bots", name), text);
    write("ada.py", "from recre import *\nwhile playing(): attack()");
    write("bob.js", 'const { attack } = require("recre");\nfor (;;) attack();');
    const { ranking } = JSON.parse(recre("contest dungeon --bots bots --games 1 --seed 1 --json"));
    const [ours, ada, bob] = ranking;
    expect([ours.name, ada.name, bob.name]).toEqual(["recre", "ada", "bob"]);
    expect(ada.meanScore).toBeGreaterThan(0);
    expect(bob.meanScore).toBe(ada.meanScore);
  });

  test("the site is written", () => {
    recre("web --out site");
    const pageIn = (site) => fs.readFileSync(path.join(folder, site, "index.html"), "utf8");
    expect(pageIn("site")).toBe(pageIn("node_modules/recre/built/web"));
  });

  test("it carries the licences of what it bundles", () => {
    const notices = path.join(folder, "node_modules", "recre", "desktop", "dist", "NOTICES.txt");
    const named = matchesIn(fs.readFileSync(notices, "utf8"), /^== (.+) ==$/gm);
    const { dependencies } = JSON.parse(read("desktop/package.json"));
    const copiedIn = ["pxt-core", "pxt-microbit", "MicroPython", "CPython", "zlib", "musl"];
    expect(named).toEqual(expect.arrayContaining([...Object.keys(dependencies), ...copiedIn]));
  });
}

describe("installed from a git URL", () => {
  // MicroPython takes half a minute to make, and the build before the tests has just made it.
  install(() => `git+file://${freshClone("node_modules/.cache/recre")}`);
  testEachPart();
});

describe("installed from the tarball", () => {
  install(packed);
  testEachPart();

  test("the other games and a simulation run", () => {
    expect(recre("memory", ["a", "ab"])).toContain("Bye");
    expect(recre("daleks --seed 7", Array(300).fill("5"))).toContain("Game over");
    expect(recre("train --seed 7 --watch")).toContain("Score: 1000");
    expect(recre("snakes 3")).toMatch(/Player \d wins/);
    expect(JSON.parse(recre("simulate snakes --games 500 --jobs 2 --json")).wins).toBe(500);
  });

  test("the package's hex runs", () => {
    expect(recre("run node_modules/recre/built/binary.hex", ["a", "ab"])).toContain("Bye");
  });

  test("flash copies the hex that the build makes", () => {
    fs.mkdirSync(path.join(folder, "MICROBIT"));
    fs.writeFileSync(
      path.join(folder, "MICROBIT", "DETAILS.TXT"),
      "# DAPLink Firmware\nUnique ID: 9904360200000000\nDaplink Mode: Interface\n",
    );
    recre("flash --drive MICROBIT");
    const copied = fs
      .readdirSync(path.join(folder, "MICROBIT"))
      .find((name) => /\.hex$/i.test(name));
    const hex = fs.readFileSync(path.join(folder, "MICROBIT", copied));
    expect(hex.equals(fs.readFileSync(path.join(ROOT, "built", "binary.hex")))).toBe(true);
  });

  test("the hex comes with Arm's and Nordic's notices", () => {
    const file = path.join(folder, "node_modules", "recre", "memory", "hex-notices.txt");
    const notices = fs.readFileSync(file, "utf8");
    expect(notices).toMatch(/ARM Limited[^]*Nordic Semiconductor ASA "AS IS"/i);
    expect(notices).toMatch(/S110\/S120\/S130 License Agreement[^]*DISCLAIMER/);
  });

  test("the simulator serves its page", async () => {
    const bin = path.join(folder, "node_modules", "recre", "desktop", "dist", "recre.js");
    const server = spawn(process.execPath, [bin, "simulator", "--no-open", "--port", "0"]);
    try {
      const [line] = await once(createInterface(server.stdout), "line");
      const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(line);
      expect(await (await fetch(url)).text()).toContain("memory/hex");
      expect((await fetch(`${url}recre-memory.hex`)).status).toBe(200);
    } finally {
      server.kill();
    }
  });

  test("the example tests a MakeCode program with jest", () => {
    fs.cpSync(path.join(ROOT, "examples", "microbit-test"), path.join(folder, "die"), {
      recursive: true,
    });
    const report = run(folder, process.execPath, [require.resolve("jest/bin/jest"), "--json"]);
    expect(JSON.parse(report)).toMatchObject({ success: true, numFailedTests: 0 });
    expect(JSON.parse(report).numPassedTests).toBeGreaterThan(0);
  });

  test("the libraries can be imported, with types that catch a mistake", () => {
    fs.copyFileSync(
      path.join(ROOT, "examples", "library", "play.mjs"),
      path.join(folder, "play.mjs"),
    );
    expect(run(folder, process.execPath, ["play.mjs"])).toMatch(
      /^lost after \d+ turns, with \d+ credits/,
    );
    const uses = [
      'import { daleks, type DaleksState } from "recre/rules";',
      'import { runProgram } from "recre/board";',
      'import { openProgram } from "recre/makecode";',
      "// @ts-expect-error",
      'openProgram("a.hex").then((program) => program.boot().touch("P3"));',
      "export const width = (state: DaleksState): number => state.field.width + daleks.score(state);",
      "// @ts-expect-error",
      'runProgram("").press("C");',
    ];
    fs.writeFileSync(path.join(folder, "uses.ts"), uses.join("\n"));
    const options =
      "--strict --noEmit --module node16 --target es2022 --allowJs --checkJs --lib es2022,dom";
    expect(
      run(folder, process.execPath, [
        require.resolve("typescript/bin/tsc"),
        ...options.split(" "),
        "uses.ts",
        "play.mjs",
      ]),
    ).toBe("");
  });
});

test(
  "in a fresh clone, npm start installs what the games need and not the MakeCode toolchain",
  () => {
    const clone = freshClone();
    const [first] = run(clone, "npm", [
      "start",
      "--silent",
      "--",
      "daleks",
      "--json",
      "--seed",
      "7",
    ]).split("\n");
    expect(JSON.parse(first).game).toBe("daleks");
    expect(
      fs.readdirSync(path.join(clone, "node_modules")).filter((name) => /^(pxt|jest)/.test(name)),
    ).toEqual([]);
    expect(run(path.join(clone, "desktop"), "npm", ["start"])).toContain("Snakes and ladders");
    expect(run(clone, "git", ["status", "--porcelain"])).toBe("");
  },
  PATIENCE,
);
