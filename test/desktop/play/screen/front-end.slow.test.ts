// The terminal itself: its size, its colours, and getting it back as it was.

import { readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { KEYS, RECRE } from "../../../../scripts/pseudo-terminal";
import { json, posixTest, scratch } from "../../../support/command";
import { describeInTerminal, openTerminal, press } from "../../../support/terminal";

function isRestored({ emulator, output }) {
  const cursorShows = output.lastIndexOf("\x1b[?25h") > output.lastIndexOf("\x1b[?25l");
  return emulator.buffer.active.type === "normal" && emulator.modes.wraparoundMode && cursorShows;
}

/** Options that make Node run some code before the command. */
function preloading(code) {
  const home = scratch();
  writeFileSync(path.join(home, "preload.js"), code);
  return { home, env: { NODE_OPTIONS: "--require ./preload.js" } };
}

const keptTeleports = (home) => json("daleks --resume", [], home)[0].state.teleports;

describeInTerminal("leaving restores the terminal and keeps the game", () => {
  async function underWay(options = { home: scratch() }) {
    const terminal = await openTerminal("daleks --seed 7", "q quit", options);
    await press(terminal, "t", /Teleports +1/);
    expect(isRestored(terminal)).toBe(false);
    return { terminal, home: options.home };
  }

  test.each([
    ["q", "q"],
    ["Ctrl-C", KEYS.ctrlC],
    ["Ctrl-C in the help", `?${KEYS.ctrlC}`],
  ])("on %s", async (_, keys) => {
    const { terminal, home } = await underWay();
    terminal.type(keys);
    expect(await terminal.exited).toBe(0);
    expect(isRestored(terminal)).toBe(true);
    expect(terminal.screen).toContain("Your game is kept");
    expect(keptTeleports(home)).toBe(1);
  });

  posixTest("on SIGTERM", async () => {
    const { terminal, home } = await underWay();
    terminal.pty.kill("SIGTERM");
    expect(await terminal.exited).toBe(0);
    expect(isRestored(terminal)).toBe(true);
    expect(keptTeleports(home)).toBe(1);
  });

  posixTest("when the terminal is closed", async () => {
    const { terminal, home } = await underWay();
    terminal.pty["destroy"]();
    await terminal.waitFor(() => readdirSync(home).includes("saves"));
    await terminal.exited;
    expect(keptTeleports(home)).toBe(1);
  });

  posixTest("on a crash, which is told in one line with status 1", async () => {
    const { terminal, home } = await underWay(
      preloading('process.on("SIGUSR2", () => { throw new Error("boom"); });'),
    );
    terminal.pty.kill("SIGUSR2");
    expect(await terminal.exited).toBe(1);
    expect(isRestored(terminal)).toBe(true);
    expect(terminal.screen).toContain("recre: Internal error (boom)");
    expect(terminal.output).not.toMatch(/\n +at /);
    expect(keptTeleports(home)).toBe(1);
  });

  posixTest("on Ctrl-Z, and fg brings the game back, even after SIGSTOP", async () => {
    const env = {
      PS1: "ready$ ",
      NODE: process.execPath,
      RECRE,
      BASH_SILENCE_DEPRECATION_WARNING: "1",
    };
    const terminal = await openTerminal("--norc -i", "ready$", { program: "bash", env });
    await press(terminal, '"$NODE" "$RECRE" daleks --seed 7\r', "q quit");
    await press(terminal, KEYS.ctrlZ, /Stopped[^]*ready\$/);
    expect(isRestored(terminal)).toBe(true);
    await press(terminal, "fg\r", "q quit");
    await press(terminal, "t", /Teleports +1/);
    await press(terminal, KEYS.ctrlZ, /(Stopped[^]*){2}ready\$/);
    await press(terminal, "jobs -p\r", /^\d+$/m);
    const pid = Number(/^\d+$/m.exec(terminal.screen)[0]);
    await press(terminal, "fg\r", "q quit");
    process.kill(pid, "SIGSTOP");
    await terminal.waitFor("Stopped");
    await press(terminal, "printf '\\033[2J'\r", () => !terminal.screen.includes("Teleports"));
    await press(terminal, "fg\r", /Teleports +1[^]*q quit/);
    await press(terminal, "t", /Teleports +2/);
    await press(terminal, "q", "Your game is kept");
  });
});

describeInTerminal("the window", () => {
  posixTest.each([
    "",
    "daleks",
    "train --watch",
    "snakes 2 --play",
    "dungeon --name Ada",
    "memory",
  ])("recre %s follows any size", async (call) => {
    const terminal = await openTerminal(`${call} --seed 7`, /q +quit/i);
    for (const [columns, rows] of [
      [2, 1],
      [30, 8],
      [200, 60],
      [80, 24],
    ]) {
      const written = terminal.output.length;
      terminal.resize(columns, rows);
      await terminal.waitFor(() => terminal.output.includes("\x1b[2J", written));
    }
    await terminal.waitFor(/q +quit/i);
    terminal.type("q");
    expect(await terminal.exited).toBe(0);
  });

  test("that is too small says so, and takes no blind move", async () => {
    const home = scratch();
    const terminal = await openTerminal("daleks", "Enlarge the window", {
      home,
      columns: 30,
      rows: 8,
    });
    terminal.type("tq");
    await terminal.exited;
    expect(keptTeleports(home)).toBe(0);
  });
});

describeInTerminal("the look", () => {
  const codesOf = ({ output }) =>
    [...output.matchAll(/\[([\d;]+)m/g)].flatMap(([, codes]) => codes.split(";").map(Number));

  posixTest("uses only the eight basic colours, and none under NO_COLOR", async () => {
    const coloured = codesOf(await openTerminal("snakes 6 --play", "q quit"));
    expect(coloured).toEqual(expect.arrayContaining([31, 32, 41]));
    expect(coloured.filter((code) => code === 38 || code > 47)).toEqual([]);
    const bare = codesOf(
      await openTerminal("snakes 6 --play", "q quit", { env: { NO_COLOR: "1" } }),
    );
    expect(bare.filter((code) => code >= 30)).toEqual([]);
  });

  test.each([
    ["a dumb terminal", () => ({ env: { TERM: "dumb" } })],
    [
      "no raw mode",
      () =>
        preloading(
          'require("tty").ReadStream.prototype.setRawMode = () => { throw new Error("no"); };',
        ),
    ],
  ])("falls back to line play with %s", async (_, options) => {
    const terminal = await openTerminal("daleks --seed 7", "Safe moves", options());
    await press(terminal, "5\r", "You wait.");
    expect(terminal.emulator.buffer.active.type).toBe("normal");
  });

  test("in lines, the train clears the screen so that the track is seen once", async () => {
    const terminal = await openTerminal("train --plain --seed 7", "Energy for one cell", {
      rows: 70,
    });
    await press(terminal, "\r\r\r\r\r\rf2\r", "from 0 to 2");
    await press(terminal, "f3\r", "from 2 to 5");
    expect(terminal.screen.match(/Garage/g)).toHaveLength(1);
  });
});
