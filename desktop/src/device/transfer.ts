import { open, stat } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Board, readBoard } from "./board";
import { type Computer, findBoards } from "./drives";
import { errorCode } from "../storage/error-code";
import { type Failure, parseFailure } from "./failure";

/** How a transfer ended. "unconfirmed": every byte was copied, but the board gave no verdict. */
export type Outcome =
  | { readonly type: "flashed" }
  | { readonly type: "unconfirmed" }
  | { readonly type: "rejected"; readonly failure: Failure }
  | { readonly type: "full" }
  | { readonly type: "denied" | "unwritable"; readonly code: string };

/** How long to wait for a board's verdict, in milliseconds. */
export interface Patience {
  /** For a drive, which goes away and comes back when it has taken a file. */
  readonly drive: number;
  /** For a plain folder, such as one that a virtual machine shares, which may never do so. */
  readonly folder: number;
}

/** DAPLink gives up on a stalled transfer after 20 s, and its drive must then be mounted again. */
export const PATIENCE: Patience = { drive: 40_000, folder: 2_000 };

/** What every transfer of one run has in common. */
export interface Job {
  readonly hex: Uint8Array;
  /** The file's name on the drive. DAPLink goes by the extension, and sees only 8.3 names. */
  readonly nameOnDrive: string;
  readonly computer: Computer;
  readonly patience: Patience;
  /** Called each time that more bytes have reached a board. */
  readonly onCopied: (bytes: number) => void;
}

const PIECE_BYTES = 4096;
const POLL_MS = 100;
// Node has four threads for files: a fifth copy would only make the others stall.
const AT_ONCE = 4;

/** Flashes the boards, a few at a time, and reports each as it ends. One failure stops no other. */
export async function flashBoards(
  boards: readonly Board[],
  job: Job,
  onOutcome: (board: Board, outcome: Outcome) => void,
): Promise<void> {
  const waiting = [...boards];
  const work = async (): Promise<void> => {
    for (let board = waiting.shift(); board; board = waiting.shift()) {
      onOutcome(board, await flashBoard(board, job));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

async function flashBoard(board: Board, job: Job): Promise<Outcome> {
  const patience = (await isDrive(board.folder)) ? job.patience.drive : job.patience.folder;
  const { created, whole, code } = await copy(board, job);
  // The board would only report, 20 s later, that the rest of the file never came.
  if (code === "ENOSPC") return { type: "full" };
  // A board that dislikes a file restarts in the middle of it, so a broken copy has a verdict too.
  const after = created ? await awaitVerdict(board, patience, job) : undefined;
  if (after?.failure !== undefined)
    return { type: "rejected", failure: parseFailure(after.failure) };
  if (code !== undefined && !(whole && after)) {
    return { type: ["EACCES", "EPERM", "EROFS"].includes(code) ? "denied" : "unwritable", code };
  }
  return { type: after ? "flashed" : "unconfirmed" };
}

// DAPLink decodes the file as it arrives, and the system's cache may send it in any order. Flushing
// each piece keeps the order, and makes the progress that of the board, not that of the cache.
// A board that is not known to take pieces gets one write and one flush.
async function copy(
  board: Board,
  { hex, nameOnDrive, onCopied }: Job,
): Promise<{ created: boolean; whole: boolean; code?: string }> {
  const pieceBytes = board.takesPieces ? PIECE_BYTES : hex.length;
  let created = false;
  let written = 0;
  try {
    const file = await open(path.join(board.folder, nameOnDrive), "w");
    created = true;
    try {
      while (written < hex.length) {
        const start = written;
        const end = Math.min(start + pieceBytes, hex.length);
        // The system may take less than it is given.
        while (written < end)
          written += (await file.write(hex.subarray(written, end))).bytesWritten;
        await file.sync();
        onCopied(end - start);
      }
    } finally {
      await file.close();
    }
    return { created, whole: true };
  } catch (error) {
    return { created, whole: written === hex.length, code: errorCode(error) };
  }
}

// The board as it is once it has dealt with the file, or undefined if it never shows that it has.
async function awaitVerdict(before: Board, patience: number, job: Job): Promise<Board | undefined> {
  const start = performance.now();
  let limit = patience;
  do {
    const now = await findAgain(before, job.computer);
    // A drive that restarts while it is read gives its old files with its new details: read it again.
    if (now && hasAnswered(before, now, job.nameOnDrive)) {
      const settled = await findAgain(before, job.computer);
      if (settled) return settled;
    }
    // Whatever can go away is a drive after all.
    if (!now) limit = job.patience.drive;
    await sleep(POLL_MS);
  } while (performance.now() - start < limit);
  return undefined;
}

// A FAIL.TXT left by an earlier transfer stays until the drive restarts: alone, it proves nothing.
function hasAnswered(before: Board, now: Board, nameOnDrive: string): boolean {
  const restarted = !now.files.includes(nameOnDrive) || now.remounts !== before.remounts;
  return restarted || (now.failure !== undefined && now.failure !== before.failure);
}

// Boards that restart together may come back under each other's names.
async function findAgain(board: Board, computer: Computer): Promise<Board | undefined> {
  const here = await readBoard(board.folder);
  if (board.id === undefined || here?.id === board.id) return here;
  return (await findBoards(computer)).find((other) => other.id === board.id);
}

async function isDrive(folder: string): Promise<boolean> {
  const parent = path.dirname(path.resolve(folder));
  if (parent === path.resolve(folder)) return true;
  const [own, parents] = await Promise.all([folder, parent].map((f) => stat(f).catch(() => null)));
  return own?.dev !== parents?.dev;
}
