// Figures taken in a real pseudo-terminal, with the bots' moves typed as keys.

import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { botKeys, CALLS, openGame } from "../autoplay";
import type { PseudoTerminal } from "../pseudo-terminal";
import { HOME } from "../scratch-home";
import { quantile, type Figure } from "./measure";

// Ctrl-G means nothing to any game, so all it does is end an animation.
const IDLE_KEY = "\x07";

/** From a key to the last byte of the frame that answers it. */
export async function keyToFrame(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [game, call] of Object.entries(CALLS)) {
    const times: number[] = [];
    for (let seed = 1; times.length < 500; seed++) {
      const keys = botKeys(game, {}, `${seed}`, 150).flat();
      const terminal = await openGame(`${call} --seed ${seed}`);
      for (const key of keys) times.push(...(await frameTime(terminal, key)));
      await terminal.interrupt();
    }
    const slow = quantile(times, 0.99);
    figures.push({
      what: `Key to finished frame, 99th percentile of ${times.length}, ${game}`,
      value: `${slow.toFixed(1)} ms (median ${quantile(times, 0.5).toFixed(1)})`,
      target: "under 16 ms",
      holds: slow < 16,
    });
  }
  return figures;
}

/** The time that one key takes; nothing if it changes nothing on the screen. */
async function frameTime(terminal: PseudoTerminal, key: string): Promise<number[]> {
  const arrivals: number[] = [];
  const listener = terminal.pty.onData(() => arrivals.push(performance.now()));
  const start = performance.now();
  terminal.type(key);
  // A frame is one write, which may arrive in pieces. The next frame comes at least 12 ms later.
  await new Promise((resolve) => setTimeout(resolve, 40));
  listener.dispose();
  terminal.type(IDLE_KEY);
  await terminal.settle(10);
  const [first] = arrivals;
  return first === undefined ? [] : [Math.max(...arrivals.filter((at) => at < first + 5)) - start];
}

/** The bytes that a move writes under BSD's rules, with every animation left to run. */
export async function bytesPerMove(): Promise<Figure[]> {
  const games = await Promise.all(
    ["1", "2", "3", "4", "5", "6", "7", "8"]
      .map((seed) => ({ seed, keys: botKeys("daleks", { rules: "bsd" }, seed, 400).flat() }))
      .map(async ({ seed, keys }) => {
        const terminal = await openGame(`daleks --rules bsd --seed ${seed}`, { NO_COLOR: "1" });
        const start = terminal.output.length;
        for (const key of keys) {
          terminal.type(key);
          await terminal.settle(150);
        }
        const bytes = Buffer.byteLength(terminal.output.slice(start));
        await terminal.interrupt();
        return { bytes, moves: keys.length };
      }),
  );
  const moves = games.reduce((sum, game) => sum + game.moves, 0);
  const mean = games.reduce((sum, game) => sum + game.bytes, 0) / moves;
  const what = `Bytes written per Daleks move, bsd, no colour, ${moves} moves`;
  return [{ what, value: mean.toFixed(0), target: "at most 130", holds: mean <= 130 }];
}

/** The most resident memory of a game in which every move is preceded by a hint. Linux only. */
export async function peakMemory(): Promise<Figure[]> {
  const [probe, report] = [path.join(HOME, "probe.js"), path.join(HOME, "peak")];
  // Node's own maxRSS would start from the size of the process that started it, which is this one.
  const write = `require("fs").writeFileSync(${JSON.stringify(report)}, require("fs").readFileSync("/proc/self/status"))`;
  writeFileSync(probe, `process.on("exit", () => ${write});`);
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(probe)}` };
  const hint = { daleks: ["h"], train: ["hint\r"], snakes: [], dungeon: ["h"] };

  const figures: Figure[] = [];
  for (const game of ["daleks", "train", "snakes", "dungeon", "memory"] as const) {
    const keys =
      game === "memory"
        ? Array.from({ length: 1500 }, (_, i) => (i % 3 ? "b" : i % 300 ? " " : "r"))
        : botKeys(game, {}, "1", 500).flatMap((move) => [...hint[game], ...move]);
    const terminal = await openGame(`${game === "memory" ? game : CALLS[game]} --seed 1`, env);
    for (const key of keys) {
      terminal.type(key);
      await terminal.settle(game === "memory" ? 10 : 20);
    }
    await terminal.interrupt();
    const megabytes = Number(/VmHWM:\s*(\d+) kB/.exec(readFileSync(report, "utf8"))?.[1]) / 1024;
    const what = `Peak memory, ${game}, ${keys.length} keys`;
    figures.push({
      what,
      value: `${megabytes.toFixed(0)} MB`,
      target: "under 80 MB",
      holds: megabytes < 80,
    });
  }
  return figures;
}
