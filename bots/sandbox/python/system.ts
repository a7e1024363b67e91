// All the operating system that Python gets. Pyodide's own loader is not used, as it hands Python
// the whole of its host. Here are one file to read, the door, a clock and dice. The rest fails.

import type { Dice } from "../../../common/dice";
import type { Budget } from "../budget";
import { MAX_MESSAGE } from "../door";
import { MAX_MEGABYTES, PAGE, type Door } from "../machine";

/** The only file there is: Python's standard library. */
export const LIBRARY_PATH = "/lib/python314.zip";

/** After standard input, output and error, the door has this number. Open files follow it. */
const DOOR = 3;
const MAX_OPEN_FILES = 16;
const MAX_PATH = 4096;

/** Emscripten's numbers for errors. */
export const ERRNO = { denied: 2, badFile: 8, noFile: 44, unsupported: 52 };
const MODE = { readOnlyFile: 0o100444, pipe: 0o010666 };
const WRITING_FLAGS = 0o3;

/** What the system works with, once Python's module is instantiated. */
export interface Parts {
  readonly memory: WebAssembly.Memory;
  readonly budget: Budget;
  readonly door: Door;
  readonly dice: Dice;
  readonly library: Uint8Array;
}

/** The calls that work. Their names and arguments are those of Emscripten and WASI. */
export class System {
  /** What waits to be read from standard input and from the door. */
  private readonly waiting = new Map<number, Uint8Array>();
  /** Where each open copy of the library is being read. */
  private readonly positions = new Map<number, number>();

  constructor(private readonly parts: Parts) {}

  /** Leaves a text for Python to read at the door. */
  leave(text: string, file = DOOR): void {
    this.waiting.set(file, new TextEncoder().encode(text));
  }

  __syscall_openat(_folder: number, path: number, flags: number): number {
    if (flags & WRITING_FLAGS) return -ERRNO.denied;
    if (this.textAt(path) !== LIBRARY_PATH) return -ERRNO.noFile;
    if (this.positions.size === MAX_OPEN_FILES) return -ERRNO.denied;
    const file = Math.max(DOOR, ...this.positions.keys()) + 1;
    this.positions.set(file, 0);
    return file;
  }

  __syscall_stat64(path: number, out: number): number {
    return this.textAt(path) === LIBRARY_PATH ? this.describe(out, true) : -ERRNO.noFile;
  }

  __syscall_fstat64(file: number, out: number): number {
    const isLibrary = this.positions.has(file);
    return isLibrary || file <= DOOR ? this.describe(out, isLibrary) : -ERRNO.badFile;
  }

  __syscall_getcwd(out: number): number {
    return new TextEncoder().encodeInto("/\0", new Uint8Array(this.parts.memory.buffer, out))
      .written;
  }

  fd_close(file: number): number {
    this.positions.delete(file);
    return 0;
  }

  fd_seek(file: number, offset: bigint, whence: number, out: number): number {
    const position = this.positions.get(file);
    if (position === undefined) return ERRNO.badFile;
    const to = Math.max(0, ([0, position][whence] ?? this.parts.library.length) + Number(offset));
    this.positions.set(file, to);
    this.view.setBigInt64(out, BigInt(to), true);
    return 0;
  }

  fd_read(file: number, buffers: number, _count: number, out: number): number {
    const position = this.positions.get(file);
    if (file === 0 && !this.waiting.get(0)?.length) {
      this.leave(JSON.parse(this.parts.door('{"type":"read"}')) ?? "", 0);
    }
    const source =
      position === undefined ? this.waiting.get(file) : this.parts.library.subarray(position);
    if (!source) return ERRNO.badFile;
    const buffer = this.firstBuffer(buffers);
    const read = source.subarray(0, buffer.length);
    buffer.set(read);
    if (position === undefined) this.waiting.set(file, source.subarray(read.length));
    else this.positions.set(file, position + read.length);
    return this.moved(read.length, out);
  }

  fd_write(file: number, buffers: number, count: number, out: number): number {
    if (file < 1 || file > DOOR) return ERRNO.badFile;
    const first = this.firstBuffer(buffers);
    // C's own output comes in two buffers, of which the first may be empty.
    const buffer = first.length === 0 && count > 1 ? this.firstBuffer(buffers + 8) : first;
    const text = new TextDecoder().decode(buffer.subarray(0, MAX_MESSAGE + 1));
    if (file === DOOR) this.leave(this.parts.door(text));
    else this.parts.door(JSON.stringify({ type: "write", isError: file === 2, text }));
    return this.moved(buffer.length, out);
  }

  environ_sizes_get(count: number, size: number): number {
    for (const out of [count, size]) this.view.setUint32(out, 0, true);
    return 0;
  }

  random_get(out: number, length: number): number {
    const bytes = new Uint8Array(this.parts.memory.buffer, out, length);
    for (let i = 0; i < length && !this.parts.budget.isSpent; i++) {
      bytes[i] = this.parts.dice.between(0, 255);
      if (i % 64 === 0) this.parts.budget.chargeCall();
    }
    return 0;
  }

  emscripten_get_now(): number {
    return this.parts.budget.now;
  }

  emscripten_date_now(): number {
    return this.parts.budget.now;
  }

  clock_time_get(_clock: number, _precision: bigint, out: number): number {
    this.view.setBigInt64(out, BigInt(Math.round(this.parts.budget.now * 1e6)), true);
    return 0;
  }

  _gmtime_js(seconds: bigint, out: number): void {
    const date = new Date(1000 * Number(seconds));
    const year = date.getUTCFullYear();
    const fields = [date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours()];
    fields.push(date.getUTCDate(), date.getUTCMonth(), year - 1900, date.getUTCDay());
    fields.push((date.getTime() - Date.UTC(year, 0, 1)) / 86_400_000, 0, 0);
    new Int32Array(this.parts.memory.buffer, out).set(fields);
  }

  _localtime_js(seconds: bigint, out: number): void {
    this._gmtime_js(seconds, out);
  }

  emscripten_resize_heap(wanted: number): number {
    const { memory } = this.parts;
    const pages = Math.ceil((wanted >>> 0) / PAGE);
    if (pages * PAGE > MAX_MEGABYTES * 2 ** 20) return 0;
    memory.grow(pages - memory.buffer.byteLength / PAGE);
    return 1;
  }

  private get view(): DataView {
    return new DataView(this.parts.memory.buffer);
  }

  private textAt(address: number): string {
    const bytes = new Uint8Array(this.parts.memory.buffer, address).subarray(0, MAX_PATH);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** A read or a write may stop short, so the first of its buffers is enough. */
  private firstBuffer(buffers: number): Uint8Array {
    const [start, length] = new Uint32Array(this.parts.memory.buffer, buffers, 2);
    return new Uint8Array(this.parts.memory.buffer, start, length);
  }

  private moved(bytes: number, out: number): number {
    this.parts.budget.chargeCall(Math.floor(bytes / 32));
    this.view.setUint32(out, bytes, true);
    return 0;
  }

  /** Fills in a `struct stat`. */
  private describe(out: number, isLibrary: boolean): number {
    new Uint8Array(this.parts.memory.buffer, out, 96).fill(0);
    this.view.setUint32(out + 4, isLibrary ? MODE.readOnlyFile : MODE.pipe, true);
    this.view.setUint32(out + 24, isLibrary ? this.parts.library.length : 0, true);
    return 0;
  }
}
