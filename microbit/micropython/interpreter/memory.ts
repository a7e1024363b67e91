/** What passes between Python and its host. Any other object of Python's comes as its number. */
export type Value = number | string | boolean | undefined;

/** A value that crosses over is three words, of which the first is its kind. */
export const VALUE_BYTES = 12;
const FROM_PYTHON = { none: 1, bool: 2, int: 3, float: 4, text: 5 };
const TO_PYTHON = { none: 1, bool: 2, int: 3, float: 4, text: 5, function: 7, own: 8 };

const PAGE_BYTES = 65536;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** An interpreter's memory, and the values in it. Addresses are in bytes. */
export class Memory {
  bytes = new Uint8Array();
  words = new Int32Array();
  private view = new DataView(this.bytes.buffer);

  constructor(
    private readonly memory: WebAssembly.Memory,
    private readonly malloc: (bytes: number) => number,
  ) {
    this.growTo(0);
  }

  growTo(size: number): void {
    const missing = size - this.memory.buffer.byteLength;
    if (missing > 0) this.memory.grow(Math.ceil(missing / PAGE_BYTES));
    const { buffer } = this.memory;
    this.bytes = new Uint8Array(buffer);
    this.words = new Int32Array(buffer);
    this.view = new DataView(buffer);
  }

  /** The word at an address. */
  at(address: number): number {
    return this.view.getInt32(address, true);
  }

  set(address: number, word: number): void {
    this.view.setInt32(address, word, true);
  }

  /** A text of `length` bytes, or up to its zero. */
  textAt(address: number, length = this.bytes.indexOf(0, address) - address): string {
    return decoder.decode(this.bytes.subarray(address, address + length));
  }

  /** Copies a text into new memory, which whoever takes it must free. */
  store(text: string): [length: number, address: number] {
    const bytes = encoder.encode(text);
    const address = this.malloc(bytes.length + 1);
    if (address === 0) throw new RangeError("there is no room for a text");
    this.bytes.set(bytes, address);
    return [bytes.length, address];
  }

  valueAt(address: number): Value {
    const first = this.at(address + 4);
    switch (this.at(address)) {
      case FROM_PYTHON.none:
        return undefined;
      case FROM_PYTHON.bool:
        return first !== 0;
      case FROM_PYTHON.float:
        return this.view.getFloat64(address + 4, true);
      case FROM_PYTHON.text:
        return this.textAt(this.at(address + 8), first);
      default:
        return first;
    }
  }

  setValue(address: number, value: Value): void {
    if (typeof value === "string")
      return this.setWords(address, TO_PYTHON.text, ...this.store(value));
    if (typeof value === "boolean") return this.setWords(address, TO_PYTHON.bool, Number(value));
    if (value === undefined) return this.setWords(address, TO_PYTHON.none, 0);
    if (value === (value | 0)) return this.setWords(address, TO_PYTHON.int, value);
    this.set(address, TO_PYTHON.float);
    this.view.setFloat64(address + 4, value, true);
  }

  /** Gives Python a function of the host's, or an object of its own, by number. */
  setReference(address: number, kind: "function" | "own", number: number): void {
    this.setWords(address, TO_PYTHON[kind], number);
  }

  private setWords(address: number, kind: number, first: number, second = 0): void {
    this.set(address, kind);
    this.set(address + 4, first);
    this.set(address + 8, second);
  }
}
