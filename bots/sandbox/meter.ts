// Makes a WebAssembly module count its own work, and stop when its allowance is spent.
// An interpreter's own hooks miss the loops that it runs in C, such as `sum(range(10**12))`.
// binaryen could rewrite the module too, but it is a whole compiler, for a job of one pass.

import { numberBytes, WasmReader } from "./wasm-reader";

/** The name under which a metered module exports the work that it has left, as a 64-bit global. */
export const WORK_LEFT = "work_left";

const HEADER_BYTES = 8;
const SECTION = { imports: 2, globals: 6, exports: 7, code: 10 };
const KIND = { function: 0, table: 1, memory: 2, global: 3, tag: 4 };
const [LOOP, MEMORY_COPY, MEMORY_FILL] = [0x03, 0xfc0a, 0xfc0b];
const [UNREACHABLE, IF, END, NO_RESULT, GET, SET] = [0x00, 0x04, 0x0b, 0x40, 0x23, 0x24];
const [I32, I64, MUTABLE, I32_CONST, I64_CONST] = [0x7f, 0x7e, 1, 0x41, 0x42];
const [IS_LESS, SUBTRACT, SHIFT_RIGHT, WIDEN] = [0x53, 0x7d, 0x88, 0xad];

/** Copying or filling 2 to this power bytes counts as one unit of work. */
const BYTES_IN_A_UNIT_LOG = 5;

/** A module starts with all but endless work, so that it can set itself up. */
const ENDLESS = numberBytes(2 ** 50);

/**
 * The same module, in which each turn of each loop costs one unit of work. It traps below zero.
 * With `exports` it keeps only those, as thousands of them make each instance slow to start.
 */
export function metered(module: Uint8Array, exports?: readonly string[]): Uint8Array<ArrayBuffer> {
  const reader = new WasmReader(module, HEADER_BYTES);
  const parts = [module.subarray(0, HEADER_BYTES)];
  // Our two globals come after the module's own, so that no number in it changes.
  let globals = 0;
  while (reader.at < module.length) {
    const id = reader.byte();
    let section = reader.sized();
    if (id === SECTION.imports) globals += importedGlobals(section);
    if (id === SECTION.globals) {
      globals += new WasmReader(section).number();
      const workLeft = [I64, MUTABLE, I64_CONST, ...ENDLESS, END];
      section = withEntries(section, [workLeft, [I32, MUTABLE, I32_CONST, 0, END]]);
    }
    if (id === SECTION.exports) {
      const name = [WORK_LEFT.length, ...new TextEncoder().encode(WORK_LEFT)];
      if (exports) section = exportsAmong(section, exports);
      section = withEntries(section, [[...name, KIND.global, ...numberBytes(globals)]]);
    }
    if (id === SECTION.code) section = meteredCode(section, chargesFor(globals));
    parts.push(Uint8Array.of(id, ...numberBytes(section.length)), section);
  }
  return joined(parts);
}

interface Charges {
  /** Goes at the top of a loop. */
  readonly loop: Uint8Array;
  /** Goes before a copy or a fill, whose length is then on top of the stack. */
  readonly bulk: Uint8Array;
}

function chargesFor(firstGlobal: number): Charges {
  const [left, length] = [numberBytes(firstGlobal), numberBytes(firstGlobal + 1)];
  const charge = (...work: number[]): number[] => [GET, ...left, ...work, SUBTRACT, SET, ...left];
  const trapIfSpent = [GET, ...left, I64_CONST, 0, IS_LESS, IF, NO_RESULT, UNREACHABLE, END];
  const byLength = charge(GET, ...length, WIDEN, I64_CONST, BYTES_IN_A_UNIT_LOG, SHIFT_RIGHT);
  return {
    loop: Uint8Array.of(...charge(I64_CONST, 1), ...trapIfSpent),
    bulk: Uint8Array.of(SET, ...length, ...byLength, GET, ...length),
  };
}

function meteredCode(section: Uint8Array, charges: Charges): Uint8Array {
  const reader = new WasmReader(section);
  const count = reader.number();
  const parts: Uint8Array[] = [Uint8Array.from(numberBytes(count))];
  for (let i = 0; i < count; i++) {
    const body = meteredFunction(reader.sized(), charges);
    parts.push(Uint8Array.from(numberBytes(lengthOf(body))), ...body);
  }
  return joined(parts);
}

function meteredFunction(body: Uint8Array, { loop, bulk }: Charges): Uint8Array[] {
  const reader = new WasmReader(body);
  // Its variables come first, as pairs of a count and a type.
  reader.skip(2 * reader.number());
  const parts: Uint8Array[] = [];
  let copied = 0;
  const insert = (at: number, charge: Uint8Array): void => {
    parts.push(body.subarray(copied, at), charge);
    copied = at;
  };
  while (reader.at < body.length) {
    const start = reader.at;
    const code = reader.instruction();
    if (code === LOOP) insert(reader.at, loop);
    if (code === MEMORY_COPY || code === MEMORY_FILL) insert(start, bulk);
  }
  return [...parts, body.subarray(copied)];
}

function importedGlobals(section: Uint8Array): number {
  const reader = new WasmReader(section);
  let globals = 0;
  for (let left = reader.number(); left > 0; left--) {
    reader.sized();
    reader.sized();
    const kind = reader.byte();
    if (kind === KIND.global) globals++;
    if (kind === KIND.table) reader.byte();
    const hasLimits = kind === KIND.table || kind === KIND.memory;
    // The first bit of a limit tells whether a maximum follows the minimum.
    reader.skip(hasLimits ? 1 + (reader.byte() & 1) : kind === KIND.function ? 1 : 2);
  }
  return globals;
}

function exportsAmong(section: Uint8Array, names: readonly string[]): Uint8Array {
  const reader = new WasmReader(section);
  const decoder = new TextDecoder();
  const kept: Uint8Array[] = [];
  for (let left = reader.number(); left > 0; left--) {
    const start = reader.at;
    const name = decoder.decode(reader.sized());
    reader.skip(2);
    if (names.includes(name)) kept.push(section.subarray(start, reader.at));
  }
  return joined([Uint8Array.from(numberBytes(kept.length)), ...kept]);
}

/** A section that is a list, with more entries at its end. */
function withEntries(section: Uint8Array, entries: readonly number[][]): Uint8Array {
  const reader = new WasmReader(section);
  const count = Uint8Array.from(numberBytes(reader.number() + entries.length));
  return joined([count, section.subarray(reader.at), Uint8Array.from(entries.flat())]);
}

function lengthOf(parts: readonly Uint8Array[]): number {
  return parts.reduce((sum, part) => sum + part.length, 0);
}

function joined(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(lengthOf(parts));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
