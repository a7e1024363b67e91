// Runs the calls of `recre` that the manual shows, in the order of each page.

import { cpSync, writeFileSync } from "node:fs";
import path from "node:path";
import { zipOf } from "./support/files";
import { drive, takeHex } from "./desktop/device/stand-ins";
import { recre, scratch, start } from "./support/command";
import { blocksOf, matchesIn, PAGES, partsOf, read } from "./support/manual";
import { ROOT } from "./support/paths";
import { describeNeeding, findProgram } from "./support/needs";

/** The arguments of each call: those of a page's shell blocks, and of `npm start` in its text. */
function callsOf(page) {
  const inText = partsOf(page, "codespan").map(({ text }) => text);
  const calls = [
    ...matchesIn(blocksOf(page, "sh").join("\n"), /(?:^|\| )recre( [^#\n]*|$)/gm),
    ...matchesIn(inText.join("\n"), /^(?:npm start --|node scripts\/start\.mjs)( .+)/gm),
  ];
  return calls
    .map((call) => matchesIn(call, /("[^"]*"|\S+)/g).map((arg) => arg.replaceAll('"', "")))
    .filter(([command]) => command !== "nim");
}

/** A folder with the files that the manual has its reader make or collect, in either language. */
function readersFolder() {
  const home = scratch();
  const write = (name, content) => writeFileSync(path.join(home, name), content);
  cpSync(path.join(ROOT, "examples"), path.join(home, "examples"), { recursive: true });
  write("first.py", blocksOf("docs/own-bot.md", "python")[0]);
  write("premier.py", blocksOf("docs/fr/own-bot.md", "python")[0]);
  const handIns = zipOf({ "Ada/main.py": "from microbit import *\ndisplay.show(6)" });
  for (const name of ["class.zip", "classe.zip"]) write(name, handIns);
  return home;
}

/** A server runs until it is stopped. Here it opens no browser, and stays on this computer. */
async function serve(args, home) {
  const local = args.flatMap((arg) => (arg === "--host" ? [arg, "127.0.0.1"] : [arg]));
  const { child, seen, ended, printed } = start([...local, "--no-open"], home);
  const status = await Promise.race([printed("http://127.0.0.1:").then(() => 0), ended]);
  child.kill();
  await ended;
  return { status, err: seen.err };
}

/** A folder stands in for the board, so that no real one is ever flashed. */
async function flash(args, home) {
  const board = drive(path.join(scratch(), "MICROBIT"));
  const { seen, ended } = start([...args.filter((arg) => arg !== "--all"), "--drive", board], home);
  await takeHex(board, read("built/binary.hex").length);
  return { status: await ended, err: seen.err };
}

function run(args, home) {
  const writesFiles = args.includes("--out");
  if (["web", "site", "simulator"].includes(args[0]) && !writesFiles) return serve(args, home);
  if (["flash", "programmer"].includes(args[0]) && !writesFiles) return flash(args, home);
  // With a seed, bots meet the same games at every run.
  const playsBots = ["simulate", "simuler", "contest", "concours"].includes(args[0]);
  const seed = playsBots && !args.includes("--seed") ? ["--seed", "the-manual-of-recre"] : [];
  // That a call is accepted shows in two games as well as in two hundred.
  const brief = args.map((arg, at) => (args[at - 1] === "--games" ? `${Math.min(+arg, 2)}` : arg));
  const oneProcess = playsBots ? ["--jobs", "1"] : [];
  return recre([...brief, ...seed, ...oneProcess], ["save game.json"], home, { LC_ALL: "C" });
}

describeNeeding(findProgram("python3"), "Install Python 3.", "the manual's commands", () => {
  const pages = PAGES.filter((page) => callsOf(page).length > 0);

  test("are found in both languages", () => {
    expect(pages).toEqual(
      expect.arrayContaining(["docs/guide.md", "docs/fr/guide.md", "README.fr.md"]),
    );
  });

  test.each(pages)(
    "run as typed, one after another, in %s",
    async (page) => {
      const home = readersFolder();
      const language = /\bfr\b/.test(page) ? ["--lang", "fr"] : [];
      for (const args of callsOf(page)) {
        const { status, err } = await run([...args, ...language], home);
        expect({ args, status, err }).toEqual({ args, status: 0, err: "" });
      }
    },
    300_000,
  );
});
