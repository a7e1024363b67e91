// A micro:bit V2 in Renode. It runs only when told to, for a stated time, so load changes nothing.
import { spawn } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { findProgram } from "../../../support/needs";
import { pressWith, type Board, type ButtonName } from "../board";
import { conversation, stop } from "../conversation";
import { halfOf } from "../firmware";
import { ScannedDisplay } from "../scanned-display";

/** Where Renode is, if it is installed. */
export const renode = process.env.RECRE_RENODE || findProgram("renode");

const BUTTON_PINS = { A: [14], B: [23], AB: [14, 23] };
// Five rows, sixty times a second, with a little to spare.
const SCAN_MS = 20;
// The firmware restarts twice on its first power-on.
const START_UP_MS = 300;

/** Starts Renode with the V2 half of a universal hex. One Renode serves many boards, in turn. */
export async function startRenode(hex: string) {
  // Renode's scripts stumble on paths with spaces, so it works on a copy, by relative names.
  const folder = mkdtempSync(path.join(tmpdir(), "recre-renode-"));
  cpSync(__dirname, folder, { recursive: true });
  writeFileSync(path.join(folder, "v2.hex"), halfOf(hex, "v2"));
  // Another thread writes the log, which could fall in the middle of a prompt or an answer.
  const emulator = spawn(renode, ["--console", "--disable-gui", "--plain", "--hide-log"], {
    cwd: folder,
    env: { ...process.env, ...condaVariables(), TMPDIR: folder, XDG_CONFIG_HOME: folder },
    stdio: ["pipe", "pipe", "ignore"],
  });
  const ask = conversation(emulator.stdout, emulator.stdin);

  /** Runs one of the monitor's commands, and gives what it printed. */
  async function command(line: string) {
    const [, printed] = await ask(`${line}\n`, /([^]*?)^\((?:monitor|machine-\d+)\) /m);
    if (/There was an error|No such command/.test(printed)) throw new Error(`Renode: ${printed}`);
    return printed;
  }

  async function close() {
    await stop(emulator);
    rmSync(folder, { recursive: true });
  }

  try {
    await ask("", /\(monitor\) /);
    await command("include @Parts.cs");
  } catch (error) {
    await close();
    throw error;
  }
  return { powerOn: () => powerOn(command), close };
}

async function powerOn(command: (line: string) => Promise<string>): Promise<Board> {
  const display = new ScannedDisplay(SCAN_MS);
  let time = 0;

  async function wait(ms: number) {
    await command(`emulation RunFor "${ms / 1000}"`);
    const report = /<(\d.*)>/.exec(await command("display TakeChanges"))[1];
    const [now, ...changes] = report.trim().split(" ");
    for (const [at, y, row] of changes.map((change) => change.split(":"))) {
      const leds = [...row].map((led, x) => ({ x, y: Number(y), isOn: led === "#" }));
      display.noteRow(Number(at), leds);
    }
    time = Number(now);
    display.settle(time);
  }

  async function setButton(button: ButtonName, isDown: boolean) {
    for (const pin of BUTTON_PINS[button]) await command(`gpio0 OnGPIO ${pin} ${!isDown}`);
  }

  await command("include @power-on.resc");
  await wait(START_UP_MS);
  return {
    press: pressWith(setButton, wait),
    wait,
    now: async () => time,
    frames: async () => display.frames,
    close: async () => void (await command("Clear")),
  };
}

// conda-forge's launcher expects its environment to have been activated.
function condaVariables() {
  const prefix = path.join(realpathSync(renode), "..", "..");
  const dotnet = path.join(prefix, "lib", "dotnet");
  return existsSync(dotnet) ? { CONDA_PREFIX: prefix, DOTNET_ROOT: dotnet } : {};
}
