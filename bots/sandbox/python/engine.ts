// CPython, as Pyodide compiles it. It starts once, and its memory is then copied for each program.

import { hashSeed, SeededDice } from "../../../common/dice";
import { Budget } from "../budget";
import { PAGE, type Engine, type Door } from "../machine";
import { metered } from "../meter";
import { PYTHON_MODULES, type ReadRuntime } from "../runtimes";
import { importsFor, type Reach } from "./imports";
import { LIBRARY_PATH, System } from "./system";

const SETTINGS = {
  PYTHONHOME: "/",
  PYTHONPATH: LIBRARY_PATH,
  PYTHONIOENCODING: "utf-8",
  PYTHONNOUSERSITE: "1",
  // Python would otherwise go through a set in a new order at each start.
  PYTHONHASHSEED: "0",
};

/** Plenty for a look at the line that was running. */
const LAST_WORDS_SECONDS = 0.05;

/** The functions of C and of Python that we call. Their arguments are numbers and addresses. */
const FUNCTIONS = [
  "emscripten_stack_init",
  "__wasm_call_ctors",
  "malloc",
  "free",
  "setenv",
  "Py_InitializeEx",
  "PyRun_SimpleString",
] as const;

type Exports = Record<(typeof FUNCTIONS)[number], (...args: number[]) => number> & {
  readonly memory: WebAssembly.Memory;
  readonly __indirect_function_table: WebAssembly.Table;
};

/** One instance of Python's module. */
interface Python {
  readonly exports: Exports;
  readonly system: System;
  readonly budget: Budget;
}

/** Starts Python, which takes a second or two, and gives copies of it. */
export async function pythonEngine(read: ReadRuntime): Promise<Engine> {
  const kept = [...FUNCTIONS, "memory", "__indirect_function_table"];
  const module = await WebAssembly.compile(metered(await read("python.wasm"), kept));
  const library = await read("python-library.zip");
  const instantiate = (door: Door, seed: string): Promise<Python> =>
    instanceOf(module, library, door, seed);

  let said = "";
  const first = await instantiate((message) => ((said += message), "null"), "");
  const blank = new Uint8Array(first.exports.memory.buffer).slice();
  if (!(await boot(first, read))) throw new Error(`Python did not start: ${said}`);
  const size = first.exports.memory.buffer.byteLength;
  const pages = changedPages(blank, new Uint8Array(first.exports.memory.buffer));

  return async (door, seed) => {
    const python = await instantiate(door, seed);
    const { memory } = python.exports;
    memory.grow((size - memory.buffer.byteLength) / PAGE);
    const bytes = new Uint8Array(memory.buffer);
    for (const [start, page] of pages) bytes.set(page, start);
    return {
      budget: python.budget,
      run(task) {
        python.system.leave(JSON.stringify(task));
        const home = task.kind === "play" ? "recre_play" : "recre_calls";
        runCode(python, `__import__("${home}").${task.kind}()`);
      },
      tellLine() {
        python.budget.allow(LAST_WORDS_SECONDS);
        try {
          runCode(python, '__import__("recre_door").tell_line()');
        } catch {
          // It was stopped at a point from which it cannot go on, so its line stays unknown.
        }
      },
    };
  };
}

async function instanceOf(
  module: WebAssembly.Module,
  library: Uint8Array,
  door: Door,
  seed: string,
): Promise<Python> {
  const imports = importsFor(module, () => reach);
  const exports = (await WebAssembly.instantiate(module, imports)).exports as Exports;
  const budget = new Budget(exports);
  const dice = new SeededDice(hashSeed(seed));
  const system = new System({ memory: exports.memory, budget, door, dice, library });
  const table = exports.__indirect_function_table;
  const reach: Reach = { system, table, onCall: () => budget.chargeCall() };
  exports.emscripten_stack_init();
  return { exports, system, budget };
}

/** Starts the interpreter, with our own modules in it, and tells whether that worked. */
async function boot(python: Python, read: ReadRuntime): Promise<boolean> {
  const { exports } = python;
  exports.__wasm_call_ctors();
  for (const [name, value] of Object.entries(SETTINGS)) {
    exports.setenv(addressOf(python, name), addressOf(python, value), 1);
  }
  exports.Py_InitializeEx(0);
  // Python then uses the cache that is written in Python. A recursion through the one in C would
  // take the host's own stack, of which a browser has less than Node.
  const lines = ["import sys, _functools", "del _functools._lru_cache_wrapper"];
  for (const name of PYTHON_MODULES) {
    const source = JSON.stringify(new TextDecoder().decode(await read(`${name}.py`)));
    lines.push(`sys.modules["${name}"] = module = type(sys)("${name}")`);
    lines.push(`exec(compile(${source}, "${name}", "exec"), vars(module))`);
  }
  return runCode(python, lines.join("\n"));
}

function runCode(python: Python, code: string): boolean {
  const address = addressOf(python, code);
  const status = python.exports.PyRun_SimpleString(address);
  python.exports.free(address);
  return status === 0;
}

function addressOf({ exports }: Python, text: string): number {
  const bytes = new TextEncoder().encode(`${text}\0`);
  const address = exports.malloc(bytes.length);
  new Uint8Array(exports.memory.buffer).set(bytes, address);
  return address;
}

/** The pages of a memory that differ from a blank instance's, by address. */
function changedPages(blank: Uint8Array, memory: Uint8Array): Map<number, Uint8Array> {
  const [before, after] = [new Int32Array(blank.buffer), new Int32Array(memory.buffer)];
  const pages = new Map<number, Uint8Array>();
  for (let word = 0; word < after.length; word++) {
    if (after[word] === (before[word] ?? 0)) continue;
    const start = PAGE * Math.floor((4 * word) / PAGE);
    pages.set(start, memory.slice(start, start + PAGE));
    word = (start + PAGE) / 4 - 1;
  }
  return pages;
}
