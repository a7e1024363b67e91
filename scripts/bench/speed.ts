import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { advance, daleks, deal, type DaleksMove } from "../../games/library";
import { RECRE } from "../pseudo-terminal";
import { quantile, run, type Figure } from "./measure";

const STARTS = 60;
const CALLS = ["", "daleks", "train", "train --json", "snakes 3", "dungeon", "memory"];

/** Start to first output, against an empty Node. The runs are interleaved, to share any noise. */
export async function startUp(): Promise<Figure[]> {
  const commands = [
    ["-e", "0"],
    ...CALLS.map((call) => [RECRE, ...call.split(" ").filter(Boolean)]),
  ];
  const times = commands.map((): number[] => []);
  for (let round = 0; round < STARTS; round++) {
    for (const [i, args] of commands.entries()) times[i]?.push(await firstSign(args));
  }
  const [bare = NaN, ...ours] = times.map((list) => quantile(list, 0.5));
  return ours.map((ms, i) => ({
    what: `Start to first output, recre ${CALLS[i]}`.trim(),
    value: `${(ms / bare).toFixed(2)} times (${ms.toFixed(0)} ms against ${bare.toFixed(0)})`,
    target: "3.5 times or less",
    holds: ms / bare <= 3.5,
  }));
}

async function firstSign(args: string[]): Promise<number> {
  const start = performance.now();
  const child = spawn(process.execPath, args);
  const closed = once(child, "close");
  await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
  const ms = performance.now() - start;
  child.kill("SIGKILL");
  await closed;
  return ms;
}

/** The time from `hint` to its answer, in fresh processes that follow their own hints. */
export async function hints(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const call of ["daleks", "daleks --rules bsd", "train", "dungeon"]) {
    const times: number[] = [];
    for (let seed = 1; seed <= 20; seed++)
      times.push(...(await hintTimes(`${call} --json --seed ${seed}`)));
    const slowest = quantile(times, 1);
    figures.push({
      what: `Slowest of ${times.length} hints, ${call}`,
      value: `${slowest.toFixed(0)} ms (median ${quantile(times, 0.5).toFixed(1)})`,
      target: "100 ms or less",
      holds: slowest <= 100,
    });
  }
  return figures;
}

async function hintTimes(call: string): Promise<number[]> {
  const child = spawn(process.execPath, [RECRE, ...call.split(" ")]);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const send = async (command?: string): Promise<{ status: string; hint?: string }> => {
    if (command !== undefined) child.stdin.write(`${command}\n`);
    return JSON.parse((await lines.next()).value);
  };
  const times: number[] = [];
  for (let line = await send(); line.status === "playing" && times.length < 60;) {
    const start = performance.now();
    const { hint } = await send("hint");
    times.push(performance.now() - start);
    line = await send(hint);
  }
  child.kill();
  return times;
}

/** A turn with 50,000 Daleks against one with 5,000, on the largest field. */
export function turns(): Figure[] {
  const moves: [string, DaleksMove][] = [
    ["wait", { type: "step", direction: 5 }],
    ["teleport", { type: "teleport" }],
  ];
  return moves.map(([name, move]) => {
    const [few = NaN, many = NaN] = [1000, 10_000].map((wave) => turnTime(wave, move));
    return {
      what: `A turn with 50,000 Daleks against 5,000, ${name}`,
      value: `${(many / few).toFixed(1)} times (${many.toFixed(1)} ms against ${few.toFixed(2)})`,
      target: "15 times or less",
      holds: many / few <= 15,
    };
  });
}

function turnTime(wave: number, move: DaleksMove): number {
  const dealt = deal(
    daleks,
    { rules: "classic", width: 1000, height: 1000, wave, safeMoves: false },
    "1",
  );
  if (!dealt.ok) throw new Error("The field could not be dealt");
  const times = Array.from({ length: 200 }, () => {
    const start = performance.now();
    advance(daleks, dealt.value, move);
    return performance.now() - start;
  });
  return quantile(times, 0.5);
}

/** The same simulation on two cores and on one. */
export function cores(): Figure[] {
  const [one = NaN, two = NaN] = [1, 2].map((jobs) => {
    return run(`simulate daleks --rules bsd --games 300 --seed 1 --jobs ${jobs}`).seconds;
  });
  return [
    {
      what: "simulate on two cores against one",
      value: `${(one / two).toFixed(2)} times (${two.toFixed(1)} s against ${one.toFixed(1)})`,
      target: "at least 1.7 times",
      holds: one / two >= 1.7,
    },
  ];
}
