import { Instance, type Host } from "./instance";
import { MAX_OVERRUN, STACK_BASE, WORDS } from "./layout";
import { VALUE_BYTES, type Memory } from "./memory";

// Python's own stack is large, since a paused call's variables go on it while garbage is collected.
const FRAME_WORDS = 32 * 1024;
const STORE_BYTES = 96 * 1024;
const FIRST_HEAP_BYTES = 320 * 1024;
// Objects start at multiples of this.
const BLOCK_BYTES = 16;

/** A copy of an interpreter at rest, from which others start at once. */
export interface Image {
  readonly module: WebAssembly.Module;
  readonly bytes?: Uint8Array;
  readonly store?: number;
}

/** MicroPython, which runs for as long as it has fuel. */
export class Interpreter {
  private readonly instance: Instance;
  private readonly memory: Memory;
  private readonly store: number;
  /** Room for three values. */
  private readonly scratch: number;
  private call = (): void => undefined;

  constructor(
    private readonly image: Image,
    host: Host,
  ) {
    this.instance = new Instance(image.module, host);
    const { exports, memory } = this.instance;
    this.memory = memory;
    if (image.bytes) {
      memory.growTo(image.bytes.length);
      memory.bytes.set(image.bytes);
    } else {
      exports.__wasm_call_ctors();
      exports.mp_js_init(FRAME_WORDS, FIRST_HEAP_BYTES);
      exports.proxy_c_init();
    }
    this.store = image.store ?? exports.malloc(STORE_BYTES);
    this.scratch = exports.malloc(3 * VALUE_BYTES);
  }

  /** What is left to burn. Below 0, the interpreter pauses before its next bytecode. */
  get fuel(): number {
    return this.instance.exports.get_fuel();
  }

  set fuel(fuel: number) {
    this.instance.exports.set_fuel(fuel);
  }

  /** Whether it was stopped in the middle of a bytecode that took too long. */
  get hasOverrun(): boolean {
    return this.fuel < -MAX_OVERRUN;
  }

  /** Whether garbage waits to be collected, which needs a pause. */
  get hasGarbage(): boolean {
    return this.memory.words[WORDS.hasGarbage] !== 0;
  }

  /** A copy of it, which must not be paused. */
  snapshot(): Image {
    return { module: this.image.module, bytes: this.memory.bytes.slice(), store: this.store };
  }

  /** Sets what `resume` runs. */
  load(code: string): void {
    const { memory, store, scratch } = this;
    const [length, address] = memory.store(code);
    memory.set(store, store + 8);
    memory.set(store + 4, store + STORE_BYTES);
    this.call = () => this.instance.exports.mp_js_do_exec(address, length, scratch);
  }

  /** Runs until the fuel or the code ends, and says whether there is more to run. */
  resume(): boolean {
    const isPaused = this.instance.enter(this.call, this.store);
    if (isPaused) return true;
    const { memory, scratch } = this;
    // An exception that nothing caught is a value of kind -1, with its text.
    if (memory.at(scratch) >= 0) return false;
    throw new Error(memory.textAt(memory.at(scratch + 8), memory.at(scratch + 4)));
  }

  /** Raises KeyboardInterrupt at the next jump. */
  interrupt(): void {
    this.instance.exports.mp_sched_keyboard_interrupt();
  }

  /** While paused, calls one of Python's built-in functions with another of its objects, and None. */
  callBuiltIn(builtIn: number, argument: number): void {
    const { memory, scratch } = this;
    memory.setReference(scratch, "own", argument);
    memory.setValue(scratch + VALUE_BYTES, undefined);
    this.instance.exports.proxy_c_to_js_call(builtIn, 2, scratch, scratch + 2 * VALUE_BYTES);
  }

  /**
   * Collects garbage while paused, if any waits. By itself, this build only does so between two
   * scripts, as it cannot see the variables of the calls that are under way. A pause has put those
   * in memory, so we copy them to Python's own stack, where it does look.
   */
  collectGarbage(): void {
    if (!this.hasGarbage) return;
    const { memory, store } = this;
    const { bytes, words } = memory;
    const { exports } = this.instance;
    const stack = bytes.subarray(exports.emscripten_stack_get_current(), STACK_BASE);
    const variables = bytes.subarray(store, memory.at(store));
    const [top = 0, depth = 0] = [words[WORDS.framesTop], words[WORDS.callDepth]];
    const newTop = top + stack.length + variables.length;
    if (newTop > (words[WORDS.framesLimit] ?? 0)) return;
    bytes.set(stack, top);
    bytes.set(variables, top + stack.length);
    words[WORDS.framesTop] = newTop;
    words[WORDS.callDepth] = 1;
    exports.leave_call();
    words[WORDS.framesTop] = top;
    words[WORDS.callDepth] = depth;
  }

  /**
   * A hash of where the program is, and of the whole numbers and other plain values in its local
   * variables and in the dictionary at `globals`. Objects are left out: they move at every turn.
   */
  stateHash(globals: number): number {
    const { words } = this.memory;
    // A dictionary is its type, its flags, its size and its table, with two words for each entry.
    const [size = 0, table = 0] = [words[(globals >> 2) + 2], words[(globals >> 2) + 3]];
    const locals = this.hashOf(words[WORDS.framesStart] ?? 0, words[WORDS.framesTop] ?? 0);
    return locals ^ this.hashOf(table, table + 8 * size);
  }

  private hashOf(start: number, end: number): number {
    const { words } = this.memory;
    let hash = 0;
    for (let index = start >> 2, last = Math.min(end >> 2, words.length); index < last; index++) {
      const word = words[index] as number;
      hash = (Math.imul(hash, 16777619) + (word % BLOCK_BYTES === 0 ? 0 : word)) | 0;
    }
    return hash;
  }
}
