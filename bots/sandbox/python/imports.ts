// What Python's module is given for each of the functions that it imports.

import { ERRNO, System } from "./system";

type Call = (...args: unknown[]) => unknown;

/** What the imports reach, once the module is instantiated. */
export interface Reach {
  readonly system: System;
  readonly table: WebAssembly.Table;
  /** Told of each call that leaves the module, as that takes the host's time. */
  onCall(): void;
}

/** The calls of {@link System} that Python may make. */
const WORKING = [
  "__syscall_openat",
  "__syscall_stat64",
  "__syscall_fstat64",
  "__syscall_getcwd",
  "fd_close",
  "fd_seek",
  "fd_read",
  "fd_write",
  "environ_sizes_get",
  "random_get",
  "emscripten_get_now",
  "emscripten_date_now",
  "clock_time_get",
  "_gmtime_js",
  "_localtime_js",
  "emscripten_resize_heap",
] as const satisfies readonly (keyof System)[];

/** Calls that do nothing, and what they answer. */
const IDLE: Readonly<Record<string, number | null>> = {
  __hiwire_deduplicate_new: null,
  environ_get: 0,
  _try_fcntl64: 0,
  _emscripten_get_progname: 0,
  _tzset_js: 0,
  __syscall_fcntl64: 0,
  _Py_emscripten_runtime: 0,
  _Py_CheckEmscriptenSignals_Helper: 0,
  emscripten_runtime_keepalive_push: 0,
  emscripten_runtime_keepalive_pop: 0,
  _emscripten_system: -ERRNO.unsupported,
  _mmap_js: -ERRNO.unsupported,
};

/** The imports of Python's module. `reach` is only asked once the module runs. */
export function importsFor(module: WebAssembly.Module, reach: () => Reach): WebAssembly.Imports {
  const imports: WebAssembly.Imports = {};
  for (const { module: from, name, kind } of WebAssembly.Module.imports(module)) {
    // The globals are the addresses of graphics functions, which are not there.
    (imports[from] ??= {})[name] =
      kind === "global"
        ? new WebAssembly.Global({ value: "i32", mutable: true })
        : name === "_PyEM_TrampolineCall_JS"
          ? trampoline(reach)
          : systemCall(from, name, reach);
  }
  return imports;
}

/** Python calls its own C functions through the host, which forgives an argument too many. */
function trampoline(reach: () => Reach): (index: number, ...args: number[]) => unknown {
  const known: Call[] = [];
  return (index, a, b, c) => (known[index] ??= reach().table.get(index))(a, b, c);
}

function systemCall(from: string, name: string, reach: () => Reach): Call {
  const working = WORKING.find((each) => each === name);
  return (...args) => {
    const { system, onCall } = reach();
    onCall();
    if (working) return Reflect.apply(system[working], system, args);
    if (name in IDLE) return IDLE[name];
    if (name.startsWith("__syscall_")) return -ERRNO.unsupported;
    if (from.startsWith("wasi") && name !== "proc_exit") return ERRNO.unsupported;
    throw new Error(`${name} is not available`);
  };
}
