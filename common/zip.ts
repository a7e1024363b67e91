// Reads strangers' zip files, in memory only. fflate inflates; the directory is read here because
// fflate's own reader checks no checksum, and one damaged file would cost all the others.
import { buf as crc32 } from "crc-32";
import { Inflate } from "fflate";
import { fail, ok, type Result } from "./result";

/** The most that a zip may hold. Only its entries count. */
export interface ZipLimits {
  readonly files: number;
  /** All its files together, once unpacked. */
  readonly bytes: number;
}

/** Why a zip cannot be listed. */
export type ZipProblem =
  | { readonly code: "damaged" }
  | { readonly code: "tooManyFiles"; readonly limit: number }
  | { readonly code: "tooManyBytes"; readonly limit: number };

/** Why one file of a zip cannot be read. `unsupported` is any compression but deflate. */
export interface EntryProblem {
  readonly code: "damaged" | "encrypted" | "unsupported";
}

/** One file of a zip, still packed. */
export interface ZipEntry {
  /** Its name, with `/` between folders and no `..`. It is a label: never write to it. */
  readonly path: string;
  /** In bytes, once unpacked. `read` never gives more. */
  readonly size: number;
  read(): Result<Uint8Array, EntryProblem>;
}

interface Header {
  name: Uint8Array;
  flags: number;
  method: number;
  checksum: number;
  size: number;
  packedSize: number;
  offset: number;
}

const SIGNATURE = { header: 0x02014b50, end: 0x06054b50, zip64Locator: 0x07064b50 };
const METHOD = { stored: 0, deflate: 8 };
const ENCRYPTED_FLAG = 1;
const ZIP64_FIELD = 1;
const IN_ZIP64_FIELD = 0xffffffff;
// A piece unpacks to 1,032 times its size at most, so a false size is found out within 17 MB.
const PIECE_BYTES = 16 * 1024;

const LITTER = /(^|\/)(__MACOSX|\.git|\.DS_Store|Thumbs\.db|desktop\.ini|(\._|~\$)[^/]*)(\/|$)/i;
// The upper half of code page 437, in which Windows writes names. TextDecoder does not know it.
const CP437 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

/** Whether these bytes start as a zip does. Office documents do too. */
export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

/** Whether a path is something that a system or a tool leaves beside people's files. */
export function isLitter(path: string): boolean {
  return LITTER.test(path);
}

/**
 * The files of a zip, in its own order and without litter. Nothing is unpacked yet. With
 * `folders`, the folders that it lists are entries too, whose paths end in `/`.
 */
export function readZip(
  bytes: Uint8Array,
  limits: ZipLimits,
  { folders = false } = {},
): Result<ZipEntry[], ZipProblem> {
  const entries: ZipEntry[] = [];
  let total = 0;
  try {
    for (const header of headersOf(bytes)) {
      const name = decodeName(header.name).replaceAll("\\", "/");
      const path = name.replace(/(?<=^|\/)\.{0,2}(\/|$)/g, "");
      if (path === "" || (path.endsWith("/") && !folders) || isLitter(path)) continue;
      entries.push({ path, size: header.size, read: () => unpack(bytes, header) });
      total += header.size;
      if (entries.length > limits.files) return fail({ code: "tooManyFiles", limit: limits.files });
      if (total > limits.bytes) return fail({ code: "tooManyBytes", limit: limits.bytes });
    }
  } catch {
    return fail({ code: "damaged" });
  }
  return ok(entries);
}

// Little-endian numbers. Reading outside the bytes throws, which is how a cut file is noticed.
function numbersOf(bytes: Uint8Array): Record<"u16" | "u32" | "u64", (at: number) => number> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return {
    u16: (at) => view.getUint16(at, true),
    u32: (at) => view.getUint32(at, true),
    u64: (at) => Number(view.getBigUint64(at, true)),
  };
}

// The offsets are those of PKWARE's APPNOTE.TXT, section 4.3.
function* headersOf(bytes: Uint8Array): Generator<Header> {
  const { u16, u32, u64 } = numbersOf(bytes);
  let end = bytes.length - 22;
  while (u32(end) !== SIGNATURE.end) end--;
  const isZip64 = end >= 20 && u32(end - 20) === SIGNATURE.zip64Locator;
  const count = isZip64 ? u64(u64(end - 12) + 32) : u16(end + 10);
  let at = isZip64 ? u64(u64(end - 12) + 48) : u32(end + 16);
  for (let index = 0; index < count; index++) {
    if (u32(at) !== SIGNATURE.header) throw new RangeError("not a file's header");
    const extras = at + 46 + u16(at + 28);
    const extrasEnd = extras + u16(at + 30);
    let field = extras;
    while (field + 4 <= extrasEnd && u16(field) !== ZIP64_FIELD) field += 4 + u16(field + 2);
    let widened = 0;
    const wide = (value: number): number =>
      value === IN_ZIP64_FIELD ? u64(field + 4 + 8 * widened++) : value;
    yield {
      name: bytes.subarray(at + 46, extras),
      flags: u16(at + 8),
      method: u16(at + 10),
      checksum: u32(at + 16),
      size: wide(u32(at + 24)),
      packedSize: wide(u32(at + 20)),
      offset: wide(u32(at + 42)),
    };
    at = extrasEnd + u16(at + 32);
  }
}

// The flag for UTF-8 is no guide, as macOS leaves it out. macOS also splits accents from letters.
function decodeName(name: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(name).normalize();
  } catch {
    return Array.from(name, (byte) => CP437[byte - 128] ?? String.fromCharCode(byte)).join("");
  }
}

function unpack(bytes: Uint8Array, header: Header): Result<Uint8Array, EntryProblem> {
  const { flags, method, offset, packedSize, size, checksum } = header;
  if (flags & ENCRYPTED_FLAG) return fail({ code: "encrypted" });
  if (!Object.values(METHOD).includes(method)) return fail({ code: "unsupported" });
  try {
    const { u16 } = numbersOf(bytes);
    const start = offset + 30 + u16(offset + 26) + u16(offset + 28);
    const packed = bytes.subarray(start, start + packedSize);
    const content = method === METHOD.stored ? packed : inflate(packed, size);
    const isWhole = content.length === size && crc32(content) >>> 0 === checksum;
    return isWhole ? ok(content) : fail({ code: "damaged" });
  } catch {
    return fail({ code: "damaged" });
  }
}

// Throws as soon as the content outgrows the size that the zip gave for it.
function inflate(packed: Uint8Array, size: number): Uint8Array {
  const content = new Uint8Array(size);
  let length = 0;
  const inflater = new Inflate((piece) => {
    content.set(piece, length);
    length += piece.length;
  });
  for (let at = 0; at < packed.length && length < size; at += PIECE_BYTES) {
    inflater.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
  }
  return content.subarray(0, length);
}
