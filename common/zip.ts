// Reads strangers' zip files, in memory only.

import type { Entry } from "@zip.js/zip.js";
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
  read(): Promise<Result<Uint8Array, EntryProblem>>;
}

const METHOD = { stored: 0, deflate: 8 };

const LITTER = /(^|\/)(__MACOSX|\.git|\.DS_Store|Thumbs\.db|desktop\.ini|(\._|~\$)[^/]*)(\/|$)/i;

// The upper half of code page 850, in which French Windows writes names. It has the accented
// letters of the format's own code page 437 in the same places, and more. TextDecoder lacks it.
const CP850 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐" +
  "└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0";

const READING = {
  useWebWorkers: false,
  checkCrc32: true,
  // A name is only a label here, and one odd name must not cost the whole class.
  filenameValidation: "tolerant",
  decodeText: (name: Uint8Array, encoding: string) =>
    encoding === "cp437"
      ? Array.from(name, (byte) => CP850[byte - 128] ?? String.fromCharCode(byte)).join("")
      : undefined,
} as const;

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
export async function readZip(
  bytes: Uint8Array,
  limits: ZipLimits,
  { folders = false } = {},
): Promise<Result<ZipEntry[], ZipProblem>> {
  // This entry of the library inflates with the platform's streams, and fetches nothing.
  const { ZipReader, Uint8ArrayReader } = await import("@zip.js/zip.js/lib/zip-core-custom.js");
  const reader = new ZipReader(new Uint8ArrayReader(bytes), READING);
  const entries: ZipEntry[] = [];
  let total = 0;
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      // macOS splits accents from their letters.
      const name = entry.filename.normalize().replaceAll("\\", "/");
      const path = name.replace(/(?<=^|\/)\.{0,2}(\/|$)/g, "");
      if (path === "" || (path.endsWith("/") && !folders) || isLitter(path)) continue;
      const read = (): ReturnType<ZipEntry["read"]> => unpack(entry);
      entries.push({ path, size: entry.uncompressedSize, read });
      total += entry.uncompressedSize;
      if (entries.length > limits.files) return fail({ code: "tooManyFiles", limit: limits.files });
      if (total > limits.bytes) return fail({ code: "tooManyBytes", limit: limits.bytes });
    }
  } catch {
    return fail({ code: "damaged" });
  }
  return ok(entries);
}

/** The library stops as soon as a file outgrows the size that the zip gave for it. */
async function unpack(entry: Entry): Promise<Result<Uint8Array, EntryProblem>> {
  if (entry.directory) {
    return entry.uncompressedSize === 0 ? ok(new Uint8Array()) : fail({ code: "damaged" });
  }
  if (entry.encrypted) return fail({ code: "encrypted" });
  if (!Object.values(METHOD).includes(entry.compressionMethod)) {
    return fail({ code: "unsupported" });
  }
  try {
    return ok(new Uint8Array(await entry.arrayBuffer()));
  } catch {
    return fail({ code: "damaged" });
  }
}
