// The files of which the interpreters are made. The build gathers them, and a host hands them over.

import type { ProgramLanguage } from "../program";

/** Our own modules in Python, each after those that it imports. */
export const PYTHON_MODULES = ["recre_door", "recre_play", "recre_calls"] as const;

/** The files that each language needs. */
export const RUNTIME_FILES = {
  python: [
    "python.wasm",
    "python-library.zip",
    ...PYTHON_MODULES.map((name) => `${name}.py` as const),
  ],
  javascript: ["quickjs.wasm", "guest.js"],
} as const satisfies Record<ProgramLanguage, readonly string[]>;

/** The name of one of those files. */
export type RuntimeFile = (typeof RUNTIME_FILES)[ProgramLanguage][number];

/** Gives one file's bytes. */
export type ReadRuntime = (name: RuntimeFile) => Promise<Uint8Array<ArrayBuffer>>;

/** Some of the files, gzipped as they are shipped. */
export type PackedFiles = Partial<Record<RuntimeFile, Uint8Array<ArrayBuffer>>>;

/** Reads from files that are gzipped. */
export function unpacking(files: PackedFiles): ReadRuntime {
  return async (name) => {
    const stream = new DecompressionStream("gzip");
    const writer = stream.writable.getWriter();
    const written = writer.write(files[name] ?? new Uint8Array()).then(() => writer.close());
    const [bytes] = await Promise.all([new Response(stream.readable).arrayBuffer(), written]);
    return new Uint8Array(bytes);
  };
}
