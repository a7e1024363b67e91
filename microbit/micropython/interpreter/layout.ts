// What we know of the inside of one build of MicroPython, whose functions and variables have no
// names. After an upgrade, find each again in what `wasm-dis` prints: the comments say how.

/** The SHA-256 of the WebAssembly that these facts are true of. */
export const BUILD = "06338c955b03c5700aa0069015d3e392d76836ef8e2ce25bedbe59b88ccd373c";

/** Functions, as `wasm-dis` names them. */
export const FUNCTIONS = {
  /** `mp_execute_bytecode`, by far the longest. */
  bytecodeLoop: "$972",
  /** `external_call_depth_dec`, the last that `mp_js_repl_process_char` calls. */
  leaveCall: "$1209",
  /** `float_print`, the shortest with the constants 103 and 99. */
  printFloat: "$530",
  /** Those that are exported as `setThrew`, `emscripten_stack_get_current` and `…_stack_restore`. */
  setThrew: "$1431",
  getStackTop: "$1455",
  setStackTop: "$1453",
} as const;

/** Variables, as indexes of 32-bit words in memory. */
export const WORDS = {
  /** The calls from JavaScript that are under way, and whether garbage waits. `leaveCall` has both. */
  callDepth: 186120 / 4,
  hasGarbage: 186124 / 4,
  /** Python's own stack. The first function that `mp_js_init` gives a `malloc` to sets all three. */
  framesStart: 185116 / 4,
  framesLimit: 185120 / 4,
  framesTop: 185124 / 4,
} as const;

/** The C stack grows down from this address. */
export const STACK_BASE = 65536;

/** What a turn of a loop burns: of the bytecode loop, and of any other in the interpreter. */
export const FUEL = { bytecode: 10, loop: 1 } as const;

/** One bytecode cannot be paused. If it burns this much more than there is, it is stopped for good. */
export const MAX_OVERRUN = 60_000_000;
