import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { forkConfined } from "../../../desktop/src/study/sandbox-host";
import { isRunning } from "../../support/processes";
import { posixTest, scratch, start } from "../../support/command";
import { until } from "../../support/until";

test("the sandbox's thread can touch no file, start nothing and compile nothing", async () => {
  const marks = path.join(scratch(), "marks.txt");
  const script = path.join(scratch(), "stand-in.mjs");
  writeFileSync(marks, "18/20");
  writeFileSync(
    script,
    `import { execFileSync } from "node:child_process";
    import fs from "node:fs";
    import { parentPort, Worker } from "node:worker_threads";
    const marks = ${JSON.stringify(marks)};
    const tries = [
      () => fs.readFileSync(marks),
      () => fs.writeFileSync(marks, "20/20"),
      () => execFileSync(process.execPath, ["--version"]),
      () => eval("1"),
      () => process.env.HOME.length,
    ];
    const outcomeOf = (attempt) => { try { attempt(); } catch (e) { return e.code ?? e.name; } };
    if (parentPort) parentPort.postMessage(tries.map(outcomeOf));
    else new Worker(process.argv[1]).on("message", (outcomes) => process.send(outcomes));`,
  );
  const [outcomes] = await once(forkConfined(script), "message");
  expect([...outcomes]).toEqual([...Array(3).fill("ERR_ACCESS_DENIED"), "EvalError", "TypeError"]);
  expect(readFileSync(marks, "utf8")).toBe("18/20");
});

posixTest("a bot that loops does not outlive kill -9", async () => {
  const bot = path.join(scratch(), "loops.js");
  writeFileSync(bot, 'console.log("looping"); for (;;);');
  const run = start(["simulate", "dungeon", "--games", "1", "--bot", bot, "--bot-timeout", "300"]);
  await once(run.child.stderr, "data");
  const children = execFileSync("pgrep", ["-P", `${run.child.pid}`], { encoding: "utf8" });
  const pids = children.trim().split("\n").map(Number);
  expect(pids.filter(isRunning)).toHaveLength(1);
  run.child.kill("SIGKILL");
  await until(async () => !pids.some(isRunning), "the end of the sandbox");
});
