// MicroPython's WebAssembly without its own loader, and so without JavaScript, files or a network:
// all that it can reach is in this file.
import { Memory, VALUE_BYTES, type Value } from "./memory";

/** What the WebAssembly gives. */
export interface Exports {
  memory: WebAssembly.Memory;
  get_fuel(): number;
  set_fuel(fuel: number): void;
  __wasm_call_ctors(): void;
  malloc(bytes: number): number;
  emscripten_stack_init(): void;
  emscripten_stack_get_current(): number;
  mp_js_init(frameWords: number, heapBytes: number): void;
  mp_js_do_exec(code: number, length: number, result: number): void;
  mp_sched_keyboard_interrupt(): void;
  proxy_c_init(): void;
  proxy_c_to_js_call(callee: number, count: number, values: number, result: number): void;
  leave_call(): void;
  asyncify_start_unwind(store: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(store: number): void;
  asyncify_stop_rewind(): void;
}

/** All that Python can ask for. */
export interface Host {
  /** The number by which it may call a function from now on, if it may. */
  lookUp(name: string): number | undefined;
  call(number: number, values: Value[]): Value;
  print(bytes: Uint8Array): void;
  /** 32 random bits, with which `random` seeds itself. */
  seed(): number;
  /** Whether the memory may grow to this size. */
  mayGrow(bytes: number): boolean;
  /** The fuel has run out. Says whether there is more already, so that no pause is needed. */
  refuel(): boolean;
}

const NO_SUCH_FILE = 44;

/** One copy of the WebAssembly, which can leave a call half done and come back to it. */
export class Instance {
  readonly exports: Exports;
  readonly memory: Memory;
  private motion: "running" | "unwinding" | "paused" | "rewinding" = "running";
  private store = 0;

  constructor(module: WebAssembly.Module, host: Host) {
    const given = this.importsFor(host);
    const all: Record<string, unknown> = {};
    for (const { name } of WebAssembly.Module.imports(module)) {
      all[name] = given[name] ?? refusal(name);
    }
    const imports = { env: all, wasi_snapshot_preview1: all } as WebAssembly.Imports;
    this.exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
    this.memory = new Memory(this.exports.memory, this.exports.malloc);
    this.exports.emscripten_stack_init();
  }

  /**
   * Makes a call, or goes on with the one that paused, and says whether it has paused. `store` is the
   * address of the two words, a start and an end, between which a paused call keeps its variables.
   */
  enter(call: () => void, store: number): boolean {
    this.store = store;
    if (this.motion === "paused") {
      this.motion = "rewinding";
      this.exports.asyncify_start_rewind(store);
    }
    call();
    if (this.motion === "running") return false;
    this.exports.asyncify_stop_unwind();
    this.motion = "paused";
    return true;
  }

  private pause(host: Host): void {
    if (this.motion === "rewinding") {
      this.exports.asyncify_stop_rewind();
      this.motion = "running";
    } else if (!host.refuel()) {
      this.exports.asyncify_start_unwind(this.store);
      this.motion = "unwinding";
    }
  }

  private importsFor(host: Host): Record<string, (...numbers: never[]) => unknown> {
    const at = (address: number): Value => this.memory.valueAt(address);
    const call = (number: number, values: Value[], result: number): void =>
      this.memory.setValue(result, host.call(number, values));
    type N = number;
    return {
      pause: () => this.pause(host),
      call0: (number: N, result: N) => call(number, [], result),
      call1: (number: N, _: N, a: N, result: N) => call(number, [at(a)], result),
      call2: (number: N, _: N, a: N, b: N, result: N) => call(number, [at(a), at(b)], result),
      calln(number: N, _: N, length: N, first: N, result: N) {
        call(
          number,
          Array.from({ length }, (_, n) => at(first + n * VALUE_BYTES)),
          result,
        );
      },
      lookup_attr: (_: N, name: N, result: N) => {
        const number = host.lookUp(this.memory.textAt(name));
        if (number !== undefined) this.memory.setReference(result, "function", number);
        return number !== undefined;
      },
      js_check_existing: () => -1,
      proxy_js_free_obj: () => undefined,
      mp_js_random_u32: () => host.seed(),
      emscripten_resize_heap: (size: N) => {
        if (!host.mayGrow(size >>> 0)) return false;
        this.memory.growTo(size);
        return true;
      },
      // The C library writes from one piece of memory, whose address and length are at `piece`.
      fd_write: (_: N, piece: N, __: N, written: N) => {
        const { memory } = this;
        const [start, length] = [memory.at(piece), memory.at(piece + 4)];
        host.print(memory.bytes.subarray(start, start + length));
        memory.set(written, length);
      },
    };
  }
}

// A call to the system fails. Any other way out stops the program.
function refusal(name: string): () => number {
  if (name.startsWith("__syscall_")) return () => -NO_SUCH_FILE;
  if (name.startsWith("fd_")) return () => NO_SUCH_FILE;
  return () => {
    throw new Error(`${name} is not available on a micro:bit`);
  };
}
