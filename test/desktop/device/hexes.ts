// Model-written hex files, in the shapes that the micro:bit's editors give them.
import { createUniversalHex } from "@microbit/microbit-universal-hex";
import MemoryMap from "nrf-intel-hex";

/** One line of a hex, with a right checksum. */
export function record(type: number, address: number, data: number[]) {
  const bytes = [data.length, address >> 8, address & 255, type, ...data];
  const checksum = -bytes.reduce((sum, byte) => sum + byte) & 255;
  return `:${Buffer.from([...bytes, checksum])
    .toString("hex")
    .toUpperCase()}`;
}

// No two lines alike, so that a piece out of place would show.
const code = (length: number) => Uint8Array.from({ length }, (_, at) => 1 + (at % 251));
const hexOf = (blocks) => `${new MemoryMap(blocks).asHexString()}\n`;
const v1Code = () => code(6400).fill(0, 16, 28);

export const END = ":00000001FF\n";
export const V1_HEX = hexOf([[0, v1Code()]]);
export const V2_HEX = hexOf([
  [0, code(3200)],
  [0x77000, code(64)],
]);
export const UNIVERSAL_HEX = createUniversalHex([
  { hex: V1_HEX, boardId: 0x9900 },
  { hex: V2_HEX, boardId: 0x9903 },
]);

const MARK = Buffer.from("708E3B92C615A841C49866C975EE5197", "hex");

/** MakeCode's parts: a runtime with a linker's small gap, a marked program, a setting of the chip. */
export const MAKECODE_HEX = hexOf([
  [0, v1Code()],
  [6404, code(60)],
  [0x2000, Uint8Array.from([...MARK, ...code(2000)])],
  [0x10001014, code(4)],
]);

/** The runtime, the script at 0x3E000, a setting of the chip, and a start address. */
export const MICROPYTHON_HEX = hexOf([
  [0, v1Code()],
  [0x3e000, new TextEncoder().encode("MP\x17\0from microbit import *\n")],
  [0x100010c0, code(28)],
]).replace(END, `${record(5, 0, [0, 1, 0x8e, 0x21])}\n${END}`);

/** MakeCode's copy of a program's source. */
export const SOURCE_RECORDS = `${record(0x0e, 0, [0x41, 0x14, 0x0e, 0x2f])}\n`;
