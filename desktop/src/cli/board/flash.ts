import { existsSync } from "node:fs";
import path from "node:path";
import type { Board } from "../../device/board";
import { type Computer, THIS_COMPUTER } from "../../device/drives";
import { type Failure, parseFailure } from "../../device/failure";
import type { Hex } from "../../device/hex";
import { saveHex } from "../../device/save-hex";
import { flashBoards, type Outcome, type Patience, PATIENCE } from "../../device/transfer";
import type { Printer } from "../../terminal/printer";
import type { Language } from "../../../../common/language";
import { DEVICE_MESSAGES } from "../../views/messages/device";
import { FLASH_WORDS, type FlashWords } from "../../views/messages/flash";
import { hexProblem } from "../../views/messages/hex";
import { namedBoards, nameOf, pluggedBoards } from "./flash-boards";
import { readHex } from "./flash-file";
import { copyProgress } from "./flash-progress";
import { HEX_FILE } from "../call/paths";
import { UserError } from "../call/user-error";

/** The options of `recre flash`. */
export interface FlashOptions {
  /** The user's own hex, in place of the memory game. */
  readonly file?: string;
  readonly drive?: readonly string[];
  readonly out?: string;
  readonly all?: boolean;
  readonly lang: Language;
}

/** What `recre flash` touches, so that a test never reaches a real board. */
export interface FlashSetting {
  readonly hexFile: string;
  readonly computer: Computer;
  readonly patience: Patience;
}

/** `recre flash`: puts the memory game or a hex file on some boards, or the game in a file. */
export async function flash(
  printer: Printer,
  options: FlashOptions,
  setting: FlashSetting = {
    hexFile: HEX_FILE,
    computer: THIS_COMPUTER,
    patience: PATIENCE,
  },
): Promise<void> {
  const { drive, out, all = false } = options;
  const say = FLASH_WORDS[options.lang];
  checkOptions(options, say);
  const hex = openHex(options, setting);
  if (out !== undefined) return save(hex, out, printer, say);
  const boards = await (drive
    ? namedBoards(drive, say)
    : pluggedBoards(setting.computer, all, say));
  await flashEach(boards, hex, printer, options, setting);
}

function checkOptions({ file, drive, out, all }: FlashOptions, say: FlashWords): void {
  if (out !== undefined && (drive || all)) throw new UserError(say.outAlone);
  if (out !== undefined && file !== undefined) throw new UserError(say.outWithFile);
  if (drive && all) throw new UserError(say.driveOrAll);
  if (drive?.includes("")) throw new UserError(say.emptyPath("--drive"));
  if (out === "") throw new UserError(say.emptyPath("--out"));
}

function openHex({ file, lang }: FlashOptions, { hexFile }: FlashSetting): Hex {
  if (file === undefined && !existsSync(hexFile)) {
    throw new UserError(DEVICE_MESSAGES[lang].notBuilt(hexFile));
  }
  const hex = readHex(file ?? hexFile);
  if (!hex.ok) throw new UserError(hexProblem(hex.error, lang));
  return hex.value;
}

async function save(hex: Hex, target: string, printer: Printer, say: FlashWords): Promise<void> {
  const { file, code } = await saveHex(hex.bytes, target);
  if (code === "EEXIST") throw new UserError(say.fileExists(file));
  if (code !== undefined) throw new UserError(say.cannotSave(file, code));
  printer.print([say.saved(file)]);
}

async function flashEach(
  boards: readonly Board[],
  hex: Hex,
  printer: Printer,
  { file, lang }: FlashOptions,
  { computer, patience }: FlashSetting,
): Promise<void> {
  const say = FLASH_WORDS[lang];
  const isGame = file === undefined;
  const ready = boards.filter((board) => board.kind === "microbit");
  const onCopied = copyProgress(printer, hex.bytes.length * ready.length, say);
  const failed: Board[] = [];
  const counts = { flashed: 0, unconfirmed: 0 };
  const fail = (board: Board, message: string): void => {
    if (boards.length === 1) throw new UserError(message);
    failed.push(board);
    printer.print([message]);
  };

  for (const board of boards) {
    if (board.kind === "maintenance") fail(board, say.maintenance(nameOf(board)));
    else printer.print(warningsAbout(board, hex, say));
  }
  const what = isGame ? say.memoryGame : path.basename(file);
  const [first, second] = ready;
  if (second) printer.print([say.copyingToAll(what, ready.length)]);
  else if (first) printer.print([say.copyingTo(what, nameOf(first))]);

  const nameOnDrive = isGame ? "MEMORY.HEX" : "PROGRAM.HEX";
  const job = { hex: hex.bytes, nameOnDrive, computer, patience, onCopied };
  await flashBoards(ready, job, (board, outcome) => {
    const { type } = outcome;
    const message = describe(nameOf(board), outcome, say);
    if (type !== "flashed" && type !== "unconfirmed") return fail(board, message);
    counts[type] += 1;
    printer.print([isGame ? `${message} ${say.aboutTheGame[type]}` : message]);
  }).finally(() => printer.eraseStatus());

  if (failed.length > 0)
    throw new UserError(
      say.someFailed(
        failed.map(({ folder }) => folder),
        boards.length,
      ),
    );
  if (second) printer.print([say.allDone(counts.flashed, counts.unconfirmed)]);
}

function warningsAbout(board: Board, { onlyFor }: Hex, say: FlashWords): string[] {
  const warnings = [];
  if (board.failure !== undefined) {
    warnings.push(say.earlierFailure(nameOf(board), explain(parseFailure(board.failure), say)));
  }
  // Only a warning, as a hex's model is inferred: the board has the last word.
  if (onlyFor && board.model && onlyFor !== board.model) {
    warnings.push(say.otherModel(nameOf(board), onlyFor));
  }
  return warnings;
}

function describe(name: string, outcome: Outcome, say: FlashWords): string {
  if ("code" in outcome) return say[outcome.type](name, outcome.code);
  if (outcome.type !== "rejected") return say[outcome.type](name);
  const { failure } = outcome;
  return say.rejected(name, explain(failure, say), say.failures[failure.cause].remedy);
}

function explain({ cause, words }: Failure, say: FlashWords): string {
  const { why } = say.failures[cause];
  return words === "" ? why : say.quoted(why, words);
}
