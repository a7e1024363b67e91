import type { Explained, OpenFile, ReadOptions } from "../core/definition";
import type { Language } from "../core/language";
import { fileProblem } from "../core/messages/files";
import { PLAY_WORDS } from "../core/messages/play";
import { settingsProblem } from "../core/messages/settings";
import { fail, ok, type Result } from "../core/result";
import { readSetting, readSettings, type GivenSettings } from "../core/settings";
import { parseBoardFile } from "./board-file";
import { BOARD_FILE_PROBLEMS } from "./board-file-words";
import { BOARDS } from "./rules/boards";
import { BOARD_SETTINGS, checkSettings } from "./rules/settings";
import type { SnakesWords } from "./words";

const MAX_MEGABYTES = 1;

/** Settings in which `--board FILE` and `--last N` have become the board that they describe. */
export function readBoardOptions(
  { board, last, ...others }: GivenSettings,
  open: OpenFile,
  words: SnakesWords,
  lang: Language,
): Result<ReadOptions, Explained> {
  const { concerning, atLine } = PLAY_WORDS[lang];
  const refuse = (message: string): Result<never, Explained> => fail({ code: "badBoard", message });

  const size = readSettings(BOARD_SETTINGS, { last });
  if (!size.ok) return refuse(concerning("--last", settingsProblem(size.error, words, lang)));
  if (board === undefined || readSetting(BOARD_SETTINGS.board, board) !== undefined) {
    return last === undefined ? ok({ given: { ...others, board } }) : refuse(words.lastNeedsFile);
  }

  const file = String(board);
  const bytes = open(file, MAX_MEGABYTES);
  if (!bytes.ok && bytes.error.code === "missing") {
    return refuse(words.noSuchBoard(file, Object.keys(BOARDS).join(", ")));
  }
  if (!bytes.ok) return refuse(fileProblem(bytes.error, lang));
  const table = parseBoardFile(bytes.value);
  if (!table.ok) return refuse(concerning(file, BOARD_FILE_PROBLEMS[lang](table.error)));

  // The board's own faults are reported here, where the line of each jump is still known.
  const given = { ...others, board: { lastTile: size.value.last, jumps: table.value.jumps } };
  const checked = checkSettings(given);
  if (checked.ok || checked.error.code === "badSetting") return ok({ given });
  const line = "jump" in checked.error ? table.value.lines[checked.error.jump] : undefined;
  const where = line === undefined ? file : atLine(file, line);
  return refuse(concerning(where, settingsProblem(checked.error, words, lang)));
}
