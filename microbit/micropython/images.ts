// A board starts from a copy of an interpreter that has already imported the library and compiled
// the program, which takes a hundredth of the time.
import { fromBase64 } from "@exodus/bytes/base64.js";
import { fail, ok, type Result } from "../../common/result";
import type { Fault } from "../board/crash";
import type { Assets } from "./assets";
import { faultIn } from "./faults";
import type { Host } from "./interpreter/instance";
import { Interpreter, type Image } from "./interpreter/interpreter";
import { MICROPYTHON_LIMITS } from "./limits";
import type { Calls } from "./parts/core";
import { pictureCalls } from "./parts/pictures";

/** An image, with the names of the host's functions that it holds, by their numbers. */
export interface NamedImage extends Image {
  readonly names: readonly string[];
}

/** Why a program has no image. */
export type NotCompiled =
  | { readonly code: "syntax"; readonly line: number; readonly detail: string }
  | { readonly code: "tooComplex" };

// Compiling is given as long as any one bytecode, and no pause.
const AMPLE_FUEL = 10_000_000;

/** MicroPython with the micro:bit's modules. */
export async function libraryImage({ wasm, library }: Assets): Promise<NamedImage> {
  const module = await WebAssembly.compile(fromBase64(wasm));
  // MicroPython keeps the first two numbers for itself.
  const names = ["", ""];
  const calls = { ...pictureCalls, library_file: (name: string) => library[name] };
  const interpreter = new Interpreter(
    { module },
    {
      ...hostWith(calls, names),
      lookUp: (name) => (name.startsWith("_") ? undefined : names.push(name) - 1),
    },
  );
  runWhole(interpreter, library["_boot.py"] ?? "");
  return { ...interpreter.snapshot(), names };
}

/** The same with a program compiled, or why it cannot be. */
export function programImage(library: NamedImage, source: string): Result<NamedImage, NotCompiled> {
  let fault: Fault | undefined;
  const calls = {
    main_source: () => source,
    failed: (traceback: string) => void (fault = faultIn(traceback)),
  };
  const interpreter = new Interpreter(library, hostWith(calls, library.names));
  try {
    runWhole(interpreter, "_runner.prepare()");
  } catch {
    return fail({ code: "tooComplex" });
  }
  if (!fault) return ok({ ...interpreter.snapshot(), names: library.names });
  if (fault.kind !== "error") return fail({ code: "tooComplex" });
  return fail({ code: "syntax", line: fault.place?.line ?? 1, detail: fault.reason });
}

function runWhole(interpreter: Interpreter, code: string): void {
  interpreter.load(code);
  do interpreter.fuel = AMPLE_FUEL;
  while (interpreter.resume());
}

function hostWith(calls: Calls, names: readonly string[]): Host {
  return {
    lookUp: () => undefined,
    call: (number, values) => calls[names[number] ?? ""]?.(...(values as never[])) ?? undefined,
    print: () => undefined,
    seed: () => 0,
    refuel: () => false,
    mayGrow: (bytes) => bytes <= MICROPYTHON_LIMITS.memoryBytes,
  };
}
