// Which boards a call of `recre flash` means.
import { realpath } from "node:fs/promises";
import path from "node:path";
import { type Board, readBoard } from "../../device/board";
import { type Computer, findBoards, LINUX_DEVICE, seesDevice } from "../../device/drives";
import type { FlashWords } from "../../views/messages/flash";
import { UserError } from "../call/user-error";

/** The boards on these drives, each once. One drive that is no micro:bit stops the whole call. */
export async function namedBoards(drives: readonly string[], say: FlashWords): Promise<Board[]> {
  const boards = new Map<string, Board>();
  for (const drive of drives) {
    // To Windows, a bare "E:" is the current folder of that drive, not its top.
    const board = await readBoard(/^[a-z]:$/i.test(drive) ? drive + path.sep : drive);
    if (!board) throw new UserError(say.notABoard(drive));
    if (board.kind === "other") throw new UserError(say.otherBoard(drive));
    boards.set(await realpath(board.folder).catch(() => board.folder), board);
  }
  return [...boards.values()];
}

/** The one board that is plugged in or, with `all`, every one. */
export async function pluggedBoards(
  computer: Computer,
  all: boolean,
  say: FlashWords,
): Promise<Board[]> {
  const boards = await findBoards(computer);
  if (boards.length === 0) {
    throw new UserError(seesDevice(computer) ? say.notMounted(LINUX_DEVICE) : say.noBoard);
  }
  // Flashing erases a board's program, so nobody's board is picked by guesswork.
  if (boards.length > 1 && !all)
    throw new UserError(say.severalBoards(boards.map(({ folder }) => folder)));
  return boards;
}

/** A board's drive and, if it is known, its model. */
export function nameOf(board: Board): string {
  return board.model ? `${board.folder} (${board.model})` : board.folder;
}
