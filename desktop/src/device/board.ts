// A micro:bit's USB drive is not a disk: DAPLink, the firmware of its interface chip, makes it up,
// and reports through two small text files on it.
import { open, readdir } from "node:fs/promises";
import path from "node:path";

/** The two generations of micro:bit. A program is built for one, or for both. */
export type Model = "V1" | "V2";

/** What a DAPLink drive says of itself at one moment. */
export interface Board {
  readonly folder: string;
  /** "maintenance" takes firmware, not programs; "other" is DAPLink on another make of board. */
  readonly kind: "microbit" | "maintenance" | "other";
  readonly model?: Model;
  /** Whether its firmware is known to read a hex up to its last record, however it is written. */
  readonly takesPieces: boolean;
  /** The serial number, which stays the same when the drive comes back under another name. */
  readonly id?: string;
  /** How many times the drive has restarted since it was plugged in. */
  readonly remounts?: string;
  /** The text of FAIL.TXT, which is there when the last transfer failed. */
  readonly failure?: string;
  /** The names of the files on the drive, in capitals. */
  readonly files: readonly string[];
}

// DAPLink's reports are a few hundred bytes; a stranger's file of the same name may be any size.
const REPORT_BYTES = 4096;

// Firmware 0234, which V1.3 boards left the factory with, takes the first size that the computer
// records for a file as its whole size. Given a first piece, it erases the chip and stops there.
const FIRST_FIRMWARE_TO_TAKE_PIECES = 241;

/** The board whose drive is this folder, or undefined for any other folder. */
export async function readBoard(folder: string): Promise<Board | undefined> {
  try {
    const entries = await readdir(folder, { withFileTypes: true });
    const names = entries.filter((entry) => entry.isFile()).map((entry) => entry.name);
    const details = await readReport(folder, names, "DETAILS.TXT");
    if (details === undefined || !/DAPLink|^Unique ID:|^Version: 02\d\d\s*$/im.test(details))
      return undefined;
    const files = names.map((name) => name.toUpperCase());
    const id = field(details, "Unique ID");
    return {
      folder,
      kind: kindOf(details, files, id),
      model: modelOf(id),
      takesPieces: Number(field(details, "Interface Version")) >= FIRST_FIRMWARE_TO_TAKE_PIECES,
      id,
      remounts: field(details, "Remount count"),
      failure: await readReport(folder, names, "FAIL.TXT"),
      files,
    };
  } catch {
    // An empty card reader, a folder of another user, or a drive that is restarting.
    return undefined;
  }
}

/** The value of a "Name: value" line in one of DAPLink's reports. */
export function field(report: string, name: string): string | undefined {
  return new RegExp(`^${name}:[ \\t]*(\\S.*)$`, "im").exec(report)?.[1]?.trim();
}

// The drive's name is no guide: on Windows it is not in the path.
function kindOf(details: string, files: readonly string[], id?: string): Board["kind"] {
  const mode = field(details, "Daplink Mode");
  // Firmware 0234 states no mode, but only its bootloader shows this help page.
  const isBootloader = mode === undefined ? files.includes("HELP_FAQ.HTM") : mode === "Bootloader";
  if (isBootloader) return "maintenance";
  // The serial number of every micro:bit starts with 99.
  return id === undefined || id.startsWith("99") ? "microbit" : "other";
}

/** The model whose serial numbers start like this one. */
export function modelOf(id = ""): Model | undefined {
  if (/^990[01]/.test(id)) return "V1";
  if (/^990[3-6]/.test(id)) return "V2";
  return undefined;
}

async function readReport(
  folder: string,
  names: readonly string[],
  wanted: string,
): Promise<string | undefined> {
  // Linux shows a FAT drive's names in either case, depending on how it was mounted.
  const name = names.find((candidate) => candidate.toUpperCase() === wanted);
  if (name === undefined) return undefined;
  const file = await open(path.join(folder, name));
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(REPORT_BYTES));
    return buffer.toString("utf8", 0, bytesRead);
  } finally {
    await file.close();
  }
}
