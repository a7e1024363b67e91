import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { contextOf } from "../../desktop/src/cli/call/context";
import { makeProgram } from "../../desktop/src/cli/program";
import { posixTest, scratch } from "../support/command";
import { folderWith } from "../desktop/device/stand-ins";
import { ROOT } from "../support/paths";

const program = makeProgram(contextOf([]));

/** Calls a function of scripts/ on each value. They are ES modules, which jest does not load. */
function inScript(file: string, name: string, values: unknown[], cwd = __dirname) {
  const url = pathToFileURL(path.join(ROOT, "scripts", file));
  const code = `import { ${name} } from "${url}";
    console.log(JSON.stringify(${JSON.stringify(values)}.map((value) => ${name}(value))));`;
  const args = ["--input-type=module", "-e", code];
  return JSON.parse(execFileSync(process.execPath, args, { cwd, encoding: "utf8" }));
}

const needsOf = (calls: string[]) =>
  inScript(
    "start-plan.mjs",
    "needsOf",
    calls.map((call) => call.split(" ")),
  );

test("only a call that uses MakeCode's toolchain waits for it", () => {
  const needs = {
    "daleks --seed web": "command",
    "web --out site": "everything",
    "--lang fr web": "everything",
    "web --help": "command",
    "flash --drive E: --drive F:": "hex",
    "flash --all mine.hex": "command",
    "run mine.hex": "everything",
    "check class.zip": "everything",
  };
  expect(needsOf(Object.keys(needs))).toEqual(Object.values(needs));
});

test("a command needs the same under each of its names: see scripts/start-plan.mjs", () => {
  const pairs = program.commands.flatMap((command) =>
    command.aliases().map((alias) => [alias, command.name()]),
  );
  const [byAlias, byName] = [0, 1].map((side) => {
    const needs = needsOf(pairs.map((pair) => pair[side]));
    return pairs.map(([alias], at) => `${alias}: ${needs[at]}`);
  });
  expect(byAlias).toEqual(byName);
});

test("the call that needs no npm is written from the user's folder", () => {
  const folder = fs.realpathSync(scratch());
  const scripts = ["scripts/start.mjs", "../mes jeux/start.mjs"].map((file) =>
    path.join(folder, file),
  );
  expect(inScript("start-plan.mjs", "directCall", scripts, folder)).toEqual([
    "node scripts/start.mjs",
    'node "../mes jeux/start.mjs"',
  ]);
});

posixTest("node-pty's helper for macOS gets its run bit", () => {
  const nodePty = scratch();
  const folder = folderWith(path.join(nodePty, "prebuilds", "darwin-arm64"), {
    "spawn-helper": "",
  });
  inScript("setup.mjs", "allowHelpersToRun", [nodePty]);
  expect(fs.statSync(path.join(folder, "spawn-helper")).mode & 0o111).toBe(0o111);
});
