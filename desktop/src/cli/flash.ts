import { readFile } from "node:fs/promises";
import path from "node:path";
import { type Board, readBoard } from "../device/board";
import {
  type Computer,
  findBoards,
  LINUX_DEVICE,
  seesDevice,
  THIS_COMPUTER,
} from "../device/drives";
import { type Failure, parseFailure } from "../device/failure";
import { saveHex } from "../device/save-hex";
import { flashBoards, type Outcome, type Patience, PATIENCE } from "../device/transfer";
import { safeText } from "../terminal/safe-text";
import type { Language } from "../../../games/core/language";
import { DEVICE_MESSAGES, type DeviceMessages } from "../views/messages/device";
import { HEX_FILE } from "./paths";
import { UserError } from "./user-error";

/** The options of `recre flash`. */
export interface FlashOptions {
  readonly drive?: string;
  readonly out?: string;
  readonly all?: boolean;
  readonly lang: Language;
}

/** What `recre flash` touches, so that a test never reaches a real board. */
export interface FlashSetting {
  readonly hexFile: string;
  readonly computer: Computer;
  readonly patience: Patience;
  readonly output: { readonly isTTY?: boolean; write(text: string): unknown };
}

/** `recre flash`: puts the memory game on one board, on all of them, or in a file. */
export async function flash(
  options: FlashOptions,
  setting: FlashSetting = {
    hexFile: HEX_FILE,
    computer: THIS_COMPUTER,
    patience: PATIENCE,
    output: process.stdout,
  },
): Promise<void> {
  const say = DEVICE_MESSAGES[options.lang];
  checkOptions(options, say);
  if (options.out === undefined) {
    return flashEach(await chooseBoards(options, setting.computer, say), setting, say);
  }
  const { file, code } = await saveHex(await readHex(setting, say), options.out);
  if (code === "EEXIST") throw new UserError(say.fileExists(safeText(file)));
  if (code !== undefined) throw new UserError(say.cannotSave(safeText(file), code));
  setting.output.write(`${say.saved(safeText(file))}\n`);
}

function checkOptions({ drive, out, all }: FlashOptions, say: DeviceMessages): void {
  if (out !== undefined && (drive !== undefined || all)) throw new UserError(say.outAlone);
  if (drive !== undefined && all) throw new UserError(say.driveOrAll);
  if (drive === "") throw new UserError(say.emptyPath("--drive"));
  if (out === "") throw new UserError(say.emptyPath("--out"));
}

async function readHex({ hexFile }: FlashSetting, say: DeviceMessages): Promise<Buffer> {
  const hex = await readFile(hexFile).catch(() => undefined);
  if (!hex?.length) throw new UserError(say.notBuilt(safeText(hexFile)));
  return hex;
}

async function chooseBoards(
  { drive, all }: FlashOptions,
  computer: Computer,
  say: DeviceMessages,
): Promise<Board[]> {
  if (drive !== undefined) {
    // To Windows, a bare "E:" is the current folder of that drive, not its top.
    const board = await readBoard(/^[a-z]:$/i.test(drive) ? drive + path.sep : drive);
    if (!board) throw new UserError(say.notABoard(safeText(drive)));
    if (board.kind === "other") throw new UserError(say.otherBoard(safeText(drive)));
    return [board];
  }
  const boards = await findBoards(computer);
  if (boards.length === 0) {
    throw new UserError(seesDevice(computer) ? say.notMounted(LINUX_DEVICE) : say.noBoard);
  }
  // Flashing erases a board's program, so nobody's board is picked by guesswork.
  if (boards.length > 1 && !all) throw new UserError(say.severalBoards(boards.map(folderOf)));
  return boards;
}

async function flashEach(
  boards: readonly Board[],
  setting: FlashSetting,
  say: DeviceMessages,
): Promise<void> {
  const hex = await readHex(setting, say);
  const ready = boards.filter((board) => board.kind === "microbit");
  const display = progressDisplay(setting.output, hex.length * ready.length, say);
  const failed: Board[] = [];
  const counts = { flashed: 0, unconfirmed: 0 };
  const fail = (board: Board, message: string): void => {
    if (boards.length === 1) throw new UserError(message);
    failed.push(board);
    display.print(message);
  };

  for (const board of boards) {
    if (board.kind === "maintenance") fail(board, say.maintenance(nameOf(board)));
    else if (board.failure !== undefined) {
      display.print(say.earlierFailure(nameOf(board), explain(parseFailure(board.failure), say)));
    }
  }
  const [first, second] = ready;
  if (first) display.print(second ? say.copyingToAll(ready.length) : say.copyingTo(nameOf(first)));

  const job = { ...setting, hex, onCopied: display.advance };
  await flashBoards(ready, job, (board, outcome) => {
    const message = describe(nameOf(board), outcome, say);
    if (outcome.type === "rejected" || outcome.type === "unwritable") return fail(board, message);
    counts[outcome.type] += 1;
    display.print(message);
  }).finally(display.erase);

  if (failed.length > 0) throw new UserError(say.someFailed(failed.map(folderOf), boards.length));
  if (second) display.print(say.allDone(counts.flashed, counts.unconfirmed));
}

function describe(name: string, outcome: Outcome, say: DeviceMessages): string {
  if (outcome.type === "unwritable") return say.unwritable(name, outcome.code);
  if (outcome.type !== "rejected") return say[outcome.type](name);
  const { failure } = outcome;
  return say.rejected(name, explain(failure, say), say.failures[failure.cause].remedy);
}

function explain({ cause, words }: Failure, say: DeviceMessages): string {
  const { why } = say.failures[cause];
  return words === "" ? why : say.quoted(why, safeText(words));
}

function folderOf(board: Board): string {
  return safeText(board.folder);
}

function nameOf(board: Board): string {
  return board.model ? `${folderOf(board)} (${board.model})` : folderOf(board);
}

const BAR_CELLS = 25;

// On a terminal, one bar that is redrawn under the messages; elsewhere, a line at each quarter.
function progressDisplay(
  output: FlashSetting["output"],
  total: number,
  say: DeviceMessages,
): { advance(bytes: number): void; print(line: string): void; erase(): void } {
  const step = output.isTTY ? 1 : 25;
  let copied = 0;
  let shown = 0;
  let bar = "";
  const erase = (): void => {
    if (bar !== "") output.write(`\r${" ".repeat(bar.length)}\r`);
    bar = "";
  };
  return {
    erase,
    print(line) {
      erase();
      output.write(`${line}\n`);
    },
    advance(bytes) {
      copied += bytes;
      const percent = Math.floor((100 * copied) / total / step) * step;
      if (percent === shown) return;
      shown = percent;
      const cells = "#".repeat(Math.floor((BAR_CELLS * percent) / 100)).padEnd(BAR_CELLS, "-");
      const line = `[${cells}] ${say.percent(percent)}`;
      if (output.isTTY) bar = line;
      output.write(output.isTTY ? `\r${line}` : `${line}\n`);
    },
  };
}
