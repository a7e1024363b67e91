// A .hex file is text in the Intel hex format. Each line is a record: a colon, then in hexadecimal
// a length, an address, a type, some data and a checksum. A universal hex holds two programs, one
// for each model of micro:bit, and adds record types of its own.
import { isUniversalHex, separateUniversalHex } from "@microbit/microbit-universal-hex";
import MemoryMap from "nrf-intel-hex";
import { fail, ok, type Result } from "../../../common/result";
import { decodeText } from "../../../common/text";
import { type Model, modelOf } from "./board";

/** A hex that is whole, ready to be copied to a board. */
export interface Hex {
  readonly bytes: Uint8Array;
  /** The one model that can run it, when the file shows that the other cannot. */
  readonly onlyFor?: Model;
}

/** Why a file cannot be flashed. */
export type HexProblem = { readonly file: string } & (
  | { readonly code: "missing" | "notAFile" | "unreadable" | "notAHex" | "cut" | "inconsistent" }
  | { readonly code: "linesMissing" }
  | { readonly code: "tooLarge"; readonly megabytes: number }
  | { readonly code: "badLine"; readonly line: number }
);

const END_RECORD = ":00000001FF";
// Padding, and MakeCode's copy of the source. A board skips them.
const SKIPPED_RECORD = /^:.{6}0[BCE]/;

/** Checks all of a hex, since a board erases its program before it finds a fault. */
export function checkHex(content: Uint8Array, file: string): Result<Hex, HexProblem> {
  // A board wants a colon first, so what a text editor may have added is taken off.
  const text = decodeText(content).trimStart().toUpperCase();
  if (!/^:[\dA-F]{10}/.test(text)) return fail({ code: "notAHex", file });
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());

  // A board stops at the end record. MakeCode may keep the program's source after it.
  const end = lines.indexOf(END_RECORD);
  if (end < 0) return fail({ code: "cut", file });
  const records = lines.slice(0, end + 1);
  const bad = records.findIndex((line) => line !== "" && !isIntact(line));
  if (bad >= 0) return fail({ code: "badLine", file, line: bad + 1 });

  const programs = programsIn(records.filter((line) => line !== "" && !SKIPPED_RECORD.test(line)));
  if (!programs) return fail({ code: "inconsistent", file });
  if (programs.some(({ memory }) => memory.size === 0)) return fail({ code: "notAHex", file });
  if (programs.some(({ memory }) => lacksLines(memory)))
    return fail({ code: "linesMissing", file });
  const models = new Set(programs.map(({ model }) => model));
  const onlyFor = models.size === 1 ? [...models][0] : undefined;
  return ok({ bytes: Buffer.from(lines.join("\n")), onlyFor });
}

// The libraries cannot do this: separating a universal hex gives its V2 records fresh checksums.
function isIntact(record: string): boolean {
  if (!/^:([\dA-F]{2}){5,260}$/.test(record)) return false;
  const bytes = Buffer.from(record.slice(1), "hex");
  return bytes[0] === bytes.length - 5 && bytes.reduce((sum, byte) => sum + byte) % 256 === 0;
}

// Undefined if a record is of no known type, or two give data for the same address.
function programsIn(records: string[]): { memory: MemoryMap; model?: Model }[] | undefined {
  const text = records.join("\n");
  try {
    if (isUniversalHex(text)) {
      return separateUniversalHex(text).map(({ hex, boardId }) => ({
        memory: MemoryMap.fromHex(hex),
        model: modelOf(boardId.toString(16)),
      }));
    }
    const memory = MemoryMap.fromHex(text);
    return [{ memory, model: modelNeededBy(memory) }];
  } catch {
    return undefined;
  }
}

const V1_FLASH_END = 0x4_0000;
const V2_FLASH_END = 0x8_0000;
// A program starts with a table of handlers. These three are for faults that only a V2's processor
// has, so a program for a V1 leaves them at zero.
const V2_FAULT_HANDLERS = [16, 20, 24];

// A plain hex does not name its board, so its contents must tell.
function modelNeededBy(memory: MemoryMap): Model | undefined {
  if (memory.slice(V1_FLASH_END, V2_FLASH_END - V1_FLASH_END).size > 0) return "V2";
  return V2_FAULT_HANDLERS.every((address) => memory.getUint32(address) === 0) ? "V1" : undefined;
}

// The smaller of the two models' pages, which are the parts of its memory that a chip erases as one.
const PAGE_BYTES = 1024;
const SHORTEST_LINE_BYTES = 16;
// MakeCode starts a page with these bytes, where its runtime ends and the user's program begins.
const MAKECODE_MARK = Buffer.from("708E3B92C615A841C49866C975EE5197", "hex");

// A hex has gaps between its parts, and no checksum of the whole. But MakeCode starts each part on a
// page, so there a gap that ends elsewhere is a loss. Of other tools' gaps nothing can be known.
function lacksLines(memory: MemoryMap): boolean {
  const parts = [...memory.slice(0, V2_FLASH_END)];
  const isMakeCode = parts.some(([start, bytes]) => {
    const at = Buffer.from(bytes).indexOf(MAKECODE_MARK);
    return at >= 0 && (start + at) % PAGE_BYTES === 0;
  });
  const ends = [0, ...parts.map(([start, bytes]) => start + bytes.length)];
  const followsHole = ([start]: [number, Uint8Array], i: number): boolean =>
    start % PAGE_BYTES !== 0 && start - (ends[i] ?? 0) >= SHORTEST_LINE_BYTES;
  return isMakeCode && parts.some(followsHole);
}
