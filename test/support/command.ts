import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { RECRE } from "../../scripts/pseudo-terminal";

// Where this is set, Node reads every certificate as it starts, which is a quarter of a short call.
delete process.env.NODE_EXTRA_CA_CERTS;

const folders = [];
// A program that has just been stopped may still be writing there, hence the retries.
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
});

/** A new empty folder, with a space and accents in its name as on many school computers. */
export function scratch() {
  folders.push(mkdtempSync(path.join(tmpdir(), "Récré à l'école ")));
  return folders.at(-1);
}

/** A test for what only POSIX systems have: signals, permissions, a shell. */
export const posixTest = process.platform === "win32" ? test.skip : test;

/** The arguments of a call, from a text without quotes or from a list. */
export const argsOf = (call) => (Array.isArray(call) ? call : call.split(" ").filter(Boolean));

/** Where a call runs, and with which variables. */
export const setting = (home, env) => ({
  cwd: home,
  env: { ...process.env, LC_ALL: "en_US.UTF-8", RECRE_HOME: home, RECRE_COMMAND: "recre", ...env },
});

/** Some lines as one text, which may also be given as it is. */
export const inputOf = (lines) =>
  Array.isArray(lines) ? lines.map((line) => `${line}\n`).join("") : lines;

/** Runs the built command on some lines of input. `home` is its data folder and where it runs. */
export function recre(call, lines: string[] | string = [], home = scratch(), env = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [RECRE, ...argsOf(call)], {
    ...setting(home, env),
    input: inputOf(lines),
    encoding: "utf8",
    maxBuffer: 2 ** 29,
    timeout: 300_000,
  });
  return { status, out: stdout, err: stderr };
}

/** Plays in JSON, and gives the lines that came back. */
export function json(call, lines: string[] = [], home = scratch()) {
  return jsonLinesOf(recre([...argsOf(call), "--json"], lines, home));
}

/** The lines of JSON that a call printed. It must have gone well. */
export function jsonLinesOf({ status, out, err }) {
  expect({ status, err }).toEqual({ status: 0, err: "" });
  return out
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Starts the built command and leaves its input open. */
export function start(call, home = scratch()) {
  const child = spawn(process.execPath, [RECRE, ...argsOf(call)], setting(home, {}));
  const seen = { out: "", err: "" };
  child.stdout.on("data", (data) => (seen.out += data));
  child.stderr.on("data", (data) => (seen.err += data));
  child.stdin.on("error", () => {});
  const ended = new Promise((resolve) =>
    child.on("close", (status, signal) => resolve(signal ?? status)),
  );
  const printed = (text) =>
    new Promise((resolve) => {
      const look = () => seen.out.includes(text) && resolve(undefined);
      child.stdout.on("data", look);
      look();
    });
  return { child, seen, ended, printed };
}

/** Checks a refusal: status 2, nothing printed but one line on standard error. */
export function expectRefusal({ status, out, err }, message) {
  expect(err).toMatch(message);
  expect(err).toMatch(/^recre: .*\n$/);
  expect({ status, out }).toEqual({ status: 2, out: "" });
}
