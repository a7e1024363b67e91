// Makes MicroPython's own WebAssembly into one that burns fuel as it runs, and pauses when there is
// none left. This runs in Node, at build time.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { BUILD, FUEL, FUNCTIONS, MAX_OVERRUN } from "./layout";

/** The package that MicroPython comes from. */
export const PACKAGE = "@micropython/micropython-webassembly-pyscript";

const burn = (fuel: number, floor: number, otherwise: string): string => `$&
  (global.set $fuel (i32.sub (global.get $fuel) (i32.const ${fuel})))
  (if (i32.lt_s (global.get $fuel) (i32.const ${floor})) (then (${otherwise})))`;

const EDITS = {
  bytecodeLoop: burn(FUEL.bytecode, 0, "call $pause"),
  otherLoop: burn(FUEL.loop, -MAX_OVERRUN, "unreachable"),
  // It starts with 16 MB, most of which it never uses.
  memory: `(import "env" "pause" (func $pause))
    (global $fuel (mut i32) (i32.const 0))
    (func $getFuel (export "get_fuel") (result i32) (global.get $fuel))
    (func $setFuel (export "set_fuel") (param i32) (global.set $fuel (local.get 0)))
    (export "leave_call" (func ${FUNCTIONS.leaveCall}))
    (memory $0 4 32768)
    (tag $jump)`,
  // A board's floats print with 7 digits: 69.8, and not 69.80000000000001.
  floatDigits: "(i32.const 7)",
};

// Python's exceptions are C's long jumps. This build imports a function that jumps, and makes each
// call that a jump may leave through an `invoke` that catches it. In JavaScript they would be a
// detour for nearly every bytecode, so we define them in WebAssembly.
const JUMP_IMPORT =
  /^ \(import "env" "(?:invoke_([iv]+)|_emscripten_throw_longjmp)" \(func ([^\s)]+).*/gm;

/** The function for such an import. The letters of an `invoke` are its result, then its arguments. */
function jumpFunction(name: string, letters?: string): string {
  if (!letters) return ` (func ${name} (throw $jump))\n`;
  const places = [...letters.slice(1)].map((_, index) => index + 1);
  const [result, nothing] = letters.startsWith("i") ? ["(result i32)", "(i32.const 0)"] : ["", ""];
  const type = `${places.map(() => "(param i32)").join(" ")} ${result}`;
  return ` (func ${name} (param $callee i32) ${type} (local $top i32)
    (local.set $top (call ${FUNCTIONS.getStackTop}))
    (try ${result}
      (do (call_indirect ${type} ${places.map((n) => `(local.get ${n})`).join(" ")} (local.get $callee)))
      (catch $jump
        (call ${FUNCTIONS.setStackTop} (local.get $top))
        (call ${FUNCTIONS.setThrew} (i32.const 1) (i32.const 0))
        ${nothing})))\n`;
}

const OPTIONS = [
  ..."bulk-memory bulk-memory-opt exception-handling sign-ext nontrapping-float-to-int"
    .split(" ")
    .map((feature) => `--enable-${feature}`),
  "--asyncify",
  "--pass-arg=asyncify-imports@env.pause",
  "-O1",
];

/** The pausable WebAssembly. It takes half a minute to make, so it is kept in node_modules/.cache. */
export function pausableMicroPython(): Buffer {
  const { resolve } = createRequire(__filename);
  const original = resolve(`${PACKAGE}/micropython.wasm`);
  const binaryen = path.dirname(resolve("binaryen"));
  if (hashOf(readFileSync(original)) !== BUILD) {
    throw new Error(`${PACKAGE} has changed: see microbit/micropython/interpreter/layout.ts.`);
  }
  const tools = readFileSync(path.join(binaryen, "package.json"), "utf8");
  const recipe = [BUILD, FUNCTIONS, EDITS, jumpFunction("", "ii"), OPTIONS, tools];
  const key = hashOf(JSON.stringify(recipe)).slice(0, 16);
  const cache = path.join(binaryen, "..", ".cache", "recre");
  const made = path.join(cache, `micropython-${key}.wasm`);
  if (existsSync(made)) return readFileSync(made);

  mkdirSync(cache, { recursive: true });
  const cwd = mkdtempSync(path.join(cache, "work-"));
  const run = (tool: string, ...args: string[]): unknown =>
    execFileSync(process.execPath, [path.join(binaryen, "bin", tool), ...args], { cwd });
  try {
    run("wasm-dis", original, "-o", "original.wat");
    const text = readFileSync(path.join(cwd, "original.wat"), "utf8");
    writeFileSync(path.join(cwd, "edited.wat"), edited(text));
    run("wasm-opt", "edited.wat", ...OPTIONS, "-o", "made.wasm");
    renameSync(path.join(cwd, "made.wasm"), made);
  } finally {
    rmSync(cwd, { recursive: true });
  }
  return readFileSync(made);
}

function edited(text: string): string {
  const [head = "", ...functions] = text.split(/^(?= \(func )/m);
  const edit = (code: string): string => {
    const is = (name: string): boolean => code.startsWith(` (func ${name} `);
    if (is(FUNCTIONS.printFloat)) return code.replace("(i32.const 99)", EDITS.floatDigits);
    return code.replace(
      /\(loop .*/g,
      is(FUNCTIONS.bytecodeLoop) ? EDITS.bytecodeLoop : EDITS.otherLoop,
    );
  };
  // Imports come before all that a module defines, of which a global is the first.
  const newHead = head
    .replace(JUMP_IMPORT, "")
    .replace(/\(memory \$0 .*/, "")
    .replace(/^(?= \(global )/m, () => EDITS.memory);
  const jumps = [...head.matchAll(JUMP_IMPORT)].map(([, letters, name = ""]) =>
    jumpFunction(name, letters),
  );
  return [newHead, ...jumps, ...functions.map(edit)].join("");
}

function hashOf(content: Buffer | string): string {
  return createHash("sha256").update(content).digest("hex");
}
