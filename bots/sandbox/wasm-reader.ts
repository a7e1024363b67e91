// Just enough of WebAssembly's binary format to step over its instructions.
// See https://webassembly.github.io/spec/core/binary/

/** Reads through a module's bytes. */
export class WasmReader {
  constructor(
    readonly bytes: Uint8Array,
    public at = 0,
  ) {}

  byte(): number {
    const byte = this.bytes[this.at++];
    if (byte === undefined) throw new RangeError("The module is cut short.");
    return byte;
  }

  /** A whole number, written seven bits to a byte. */
  number(): number {
    let value = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.byte();
      value += (byte & 127) * weight;
      if (byte < 128) return value;
    }
  }

  /** The bytes that a length announces. */
  sized(): Uint8Array {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /** Steps over one instruction, and gives its code. One of two bytes is given as 0xfcNN. */
  instruction(): number {
    const first = this.byte();
    const code = first === 0xfc ? 0xfc00 + this.number() : first;
    if (code === 0x43) this.at += 4;
    else if (code === 0x44) this.at += 8;
    else this.skip(code === 0x0e ? this.number() + 1 : operandsOf(code));
    return code;
  }

  /** Steps over this many numbers. */
  skip(numbers: number): void {
    for (let i = 0; i < numbers; i++) this.number();
  }
}

/** The bytes of a whole number. */
export function numberBytes(value: number): number[] {
  return value < 128 ? [value] : [128 + (value % 128), ...numberBytes(Math.floor(value / 128))];
}

/** The numbers that follow each instruction, as [first code, last code, how many]. */
const OPERANDS = [
  [0x00, 0x01, 0], // unreachable, nop
  [0x02, 0x04, 1], // block, loop, if
  [0x05, 0x05, 0], // else
  [0x06, 0x09, 1], // exceptions
  [0x0b, 0x0b, 0], // end
  [0x0c, 0x0d, 1], // branches
  [0x0f, 0x0f, 0], // return
  [0x10, 0x10, 1], // call
  [0x11, 0x11, 2], // call_indirect
  [0x18, 0x18, 1], // delegate
  [0x19, 0x1b, 0], // catch_all, drop, select
  [0x1c, 0x1c, 2], // select with a type
  [0x20, 0x26, 1], // variables and tables
  [0x28, 0x3e, 2], // loads and stores
  [0x3f, 0x42, 1], // the memory's size, and whole constants
  [0x45, 0xc4, 0], // arithmetic
  [0xd0, 0xd0, 1], // ref.null
  [0xd1, 0xd1, 0], // ref.is_null
  [0xd2, 0xd2, 1], // ref.func
  [0xfc00, 0xfc07, 0], // conversions
  [0xfc0a, 0xfc0a, 2], // memory.copy
  [0xfc0b, 0xfc0b, 1], // memory.fill
  [0xfc0f, 0xfc11, 1], // the tables' sizes
] as const;

const OPERANDS_BY_CODE = new Map<number, number>();
for (const [first, last, count] of OPERANDS) {
  for (let code: number = first; code <= last; code++) OPERANDS_BY_CODE.set(code, count);
}

function operandsOf(code: number): number {
  const count = OPERANDS_BY_CODE.get(code);
  // An instruction that we do not know might loop unseen, as a tail call does.
  if (count === undefined) throw new RangeError(`Unknown instruction 0x${code.toString(16)}.`);
  return count;
}
