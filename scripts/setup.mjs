// Installs and builds on demand. This is plain JavaScript because it runs before anything is installed.

import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** The repository's top folder. */
const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Finds and loads the installed packages. */
export const requireHere = createRequire(import.meta.url);

/**
 * Runs Node on some arguments, and exits with its status if that is a failure.
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} stdio
 */
export function runNode(args, stdio = "inherit") {
  const { status } = spawnSync(process.execPath, args, { cwd: ROOT, stdio });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs one of the TypeScript scripts of this folder. With `quietly`, what it prints goes to
 * standard error, so that standard output holds only what was asked for.
 * @param {string} name
 * @param {string[]} args
 */
export function runScript(name, args = [], quietly = false) {
  const script = path.join(ROOT, "scripts", `${name}.ts`);
  // A build makes many short-lived objects, and spends less time sweeping them with more room.
  const options = ["--max-semi-space-size=64", "--require", "tsx/cjs"];
  runNode([...options, script, ...args], quietly ? ["ignore", 2, 2] : "inherit");
}

/**
 * Runs npm, and tells whether it succeeded.
 * @param {string[]} args
 */
function runNpm(args) {
  // Through a shell, because on Windows npm is a script of the shell's.
  const { status } = spawnSync(`npm ${args.join(" ")}`, {
    cwd: ROOT,
    stdio: ["ignore", 2, 2],
    shell: true,
  });
  return status === 0;
}

/**
 * Installs what is missing: only what the games need, or the MakeCode toolchain and tests too.
 * @param {"games" | "everything"} what
 */
export function install(what) {
  if (isInstalled("desktop") && (what === "games" || isInstalled(""))) return;
  console.error(
    what === "games"
      ? "Installing (once) / Installation (une seule fois)..."
      : "Installing the MakeCode toolchain (560 MB, once)...",
  );
  const only = what === "games" ? ["--workspace=desktop"] : [];
  const quiet = ["--no-audit", "--no-fund", "--loglevel=error"];
  // The npm that runs this script hands its own options down, and these would undo the install.
  const local = ["--include=dev", "--dry-run=false", "--global=false"];
  if (runNpm(["ci", "--ignore-scripts", ...local, ...quiet, ...only])) return;
  console.error(
    "The installation failed: check the network or npm's proxy setting, then try again.",
  );
  process.exit(1);
}

/** Makes node-pty work, for the scripts and tests that play in a terminal. */
export function prepareTerminals() {
  allowHelpersToRun(path.join(ROOT, "node_modules", "node-pty"));
  try {
    requireHere("node-pty");
  } catch {
    // On Linux it has to be compiled, which package.json allows under "allowScripts". If that
    // fails, whatever needs it says so.
    runNpm(["rebuild", "node-pty", "--loglevel=error"]);
  }
}

/**
 * On macOS node-pty starts programs through a helper, which its package ships without a run bit.
 * @param {string} nodePty
 */
export function allowHelpersToRun(nodePty) {
  for (const system of ["darwin-arm64", "darwin-x64"]) {
    const helper = path.join(nodePty, "prebuilds", system, "spawn-helper");
    if (existsSync(helper)) chmodSync(helper, 0o755);
  }
}

/**
 * Whether a built file is missing, or older than any of these sources.
 * @param {string} built
 * @param {string[]} sources
 */
export function isStale(built, sources) {
  const builtAt = statSync(path.join(ROOT, built), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return sources.some((source) => lastChange(path.join(ROOT, source)) > builtAt);
}

/**
 * @param {string} file
 * @returns {number}
 */
function lastChange(file) {
  // Not statSync: an editor may mark an open file with a link that leads nowhere.
  const stats = lstatSync(file);
  if (!stats.isDirectory()) return stats.mtimeMs;
  return Math.max(0, ...readdirSync(file).map((name) => lastChange(path.join(file, name))));
}

/**
 * Whether each dependency of a workspace is there, in the version of the lock file.
 * @param {string} workspace
 */
function isInstalled(workspace) {
  const { packages } = readJson("package-lock.json");
  const { dependencies, devDependencies } = packages[workspace];
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const own = `${workspace}/node_modules/${name}`;
    const folder = own in packages ? own : `node_modules/${name}`;
    const file = `${folder}/package.json`;
    return existsSync(path.join(ROOT, file)) && readJson(file).version === packages[folder].version;
  });
}

/** @param {string} file */
function readJson(file) {
  return JSON.parse(readFileSync(path.join(ROOT, file), "utf8"));
}
