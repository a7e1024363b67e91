// The two files that MakeCode's editor saves: a hex with the project inside it, and a .mkcd.
import { fromHex as fromDigits } from "@exodus/bytes/hex.js";
import * as v from "valibot";
import { decodeText, parseJson } from "../../../common/text";
import { makeCode } from "../compile/makecode";
import { OPEN_LIMITS } from "../limits";
import { OpenError } from "../problems";
import { checkCount, checkSize } from "./entries";
import { plainText, type Sources } from "./sources";

// In a hex, the project follows this mark and two lengths: a header in JSON, then the files.
const SOURCE_MARK = "41140E2FB82FA2BB";
// Data, a V2's data in a universal hex, and data that is not for the board.
const DATA_RECORD = /:([\dA-F]{6}0[0DE][\dA-F]{2,512})/g;
const MARKED_RECORD = new RegExp(`:[\\dA-F]{6}0[0DE]${SOURCE_MARK}`, "g");
const END_RECORD = ":00000001FF";

const TEXT = v.fallback(v.optional(v.string()), undefined);
const FILES = v.record(v.string(), v.fallback(v.string(), ""));
const HEADER = v.object({
  compression: TEXT,
  headerSize: v.optional(v.number()),
  metaSize: v.optional(v.number()),
  eVER: TEXT,
});
const META = v.fallback(
  v.object({
    editor: TEXT,
    targetVersions: v.fallback(v.optional(v.object({ target: TEXT })), undefined),
  }),
  {},
);
const MKCD = v.object({ meta: META, source: v.string() });

/** Whether a file is a hex, whatever its name. */
export function isHex(bytes: Uint8Array): boolean {
  return /^\s*:[\dA-F]{10}/i.test(decodeText(bytes.subarray(0, 64)));
}

/** Whether a file may hold a packed project, which it takes MakeCode's own code to unpack. */
export function mayHoldProject(bytes: Uint8Array): boolean {
  return isHex(bytes) ? decodeText(bytes).toUpperCase().includes(SOURCE_MARK) : isLzma(bytes);
}

/** The project in a hex or a `.mkcd`, whatever its name, or undefined if the file is neither. */
export function savedProject(bytes: Uint8Array, file: string): Sources | undefined {
  try {
    if (isHex(bytes)) return fromHex(decodeText(bytes).toUpperCase());
    if (!isLzma(bytes)) return undefined;
    const { meta, source } = v.parse(MKCD, JSON.parse(decompress(bytes)));
    return sourcesOf(source, meta);
  } catch (error) {
    throw error instanceof OpenError ? error : new OpenError({ reason: "damaged", file });
  }
}

function isLzma(bytes: Uint8Array): boolean {
  return bytes[0] === 0x5d && bytes[1] === 0;
}

function fromHex(hex: string): Sources {
  const first = [...hex.matchAll(MARKED_RECORD)].at(-1);
  if (!first) {
    if (!hex.includes(END_RECORD)) throw new RangeError("the hex is cut short");
    throw new OpenError({ reason: "noSource" });
  }
  const records = hex.slice(first.index);
  const lengths = new DataView(dataIn(records, 16).buffer);
  const start = 16 + lengths.getUint16(8, true);
  const size = lengths.getUint32(10, true);
  checkSize([{ size }], OPEN_LIMITS.projectBytes);
  const bytes = dataIn(records, start + size);
  const header = v.parse(HEADER, JSON.parse(decodeText(bytes.subarray(16, start))));
  const packed = bytes.subarray(start);
  const text = header.compression ? decompress(packed) : decodeText(packed);
  const metaLength = header.compression ? (header.headerSize ?? header.metaSize ?? 0) : 0;
  const meta = v.parse(META, parseJson(text.slice(0, metaLength)));
  return sourcesOf(text.slice(metaLength), meta, header.eVER);
}

/** The first `length` bytes of data in some records. Throws if they are not all there, and sound. */
function dataIn(records: string, length: number): Uint8Array {
  const data = new Uint8Array(length);
  let filled = 0;
  for (const [, digits = ""] of records.matchAll(DATA_RECORD)) {
    const record = fromDigits(digits);
    // LZMA has no checksum of its own, so only the records' can tell that the code has changed.
    if (record.reduce((sum, byte) => sum + byte) % 256 !== 0) break;
    const bytes = record.subarray(4, -1).subarray(0, length - filled);
    data.set(bytes, filled);
    filled += bytes.length;
    if (filled === length) return data;
  }
  throw new RangeError("the project is not whole");
}

// The decoder makes room for whatever the header asks, and stops at the length that it gives.
function decompress(packed: Uint8Array): string {
  const limit = OPEN_LIMITS.projectBytes;
  const bounded = new Uint8Array(packed);
  const header = new DataView(bounded.buffer);
  header.setUint32(1, Math.min(header.getUint32(1, true), limit), true);
  const length = header.getBigInt64(5, true);
  checkSize([{ size: Number(length) }], limit);
  if (length <= 0) header.setBigInt64(5, BigInt(limit + 1), true);
  const content = makeCode().lzma.decompress(bounded);
  checkSize([{ size: content.length }], limit);
  return typeof content === "string" ? content : decodeText(Uint8Array.from(content));
}

function sourcesOf(source: string, meta: v.InferOutput<typeof META>, version?: string): Sources {
  checkSize([{ size: source.length }], OPEN_LIMITS.projectBytes);
  const parsed = v.safeParse(FILES, parseJson(source));
  // The editors that came before MakeCode put their own kinds of source in the same place.
  if (!parsed.success || !("pxt.json" in parsed.output)) {
    throw new OpenError({ reason: "noSource" });
  }
  const files = Object.entries(parsed.output).map(([name, text]) => [name, plainText(text)]);
  checkCount(files.length);
  return {
    files: Object.fromEntries(files),
    version: meta.targetVersions?.target ?? version,
    editor: meta.editor,
  };
}
