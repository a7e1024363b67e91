import { readSetting, type GivenSettings } from "../../../games/core/settings";
import { BOARDS } from "../../../games/snakes/rules/boards";
import { BOARD_SETTINGS, checkSettings } from "../../../games/snakes/rules/settings";
import { parseBoardFile } from "../../../games/snakes/board-file";
import { readWhole } from "../storage/files";
import type { Language } from "../../../games/core/language";
import { BOARD_FILE_PROBLEMS } from "../views/messages/board-file";
import { CLI_WORDS } from "../views/messages/cli";
import { fileProblem } from "../views/messages/files";
import { SNAKES_WORDS } from "../views/messages/snakes";
import { settingsProblem } from "../views/problems";
import { wholeOption } from "./settings";
import { UserError } from "./user-error";

const MAX_MEGABYTES = 1;

/** Settings in which `--board FILE` and `--last N` have become the board that they describe. */
export function withBoard(
  { board, last, ...others }: GivenSettings,
  lang: Language,
): GivenSettings {
  const words = CLI_WORDS[lang];
  const { min, max } = BOARD_SETTINGS.last;
  const lastTile = wholeOption(
    "--last",
    String(last ?? BOARD_SETTINGS.last.default),
    min,
    max,
    lang,
  );
  if (board === undefined || readSetting(BOARD_SETTINGS.board, board) !== undefined) {
    if (last !== undefined) throw new UserError(words.lastNeedsFile);
    return { ...others, board };
  }

  const file = String(board);
  const bytes = readWhole(file, MAX_MEGABYTES);
  if (!bytes.ok) {
    const isMissing = bytes.error.code === "missing";
    throw new UserError(
      isMissing
        ? words.noSuchBoard(file, Object.keys(BOARDS).join(", "))
        : fileProblem(bytes.error, lang),
    );
  }
  const table = parseBoardFile(bytes.value);
  if (!table.ok)
    throw new UserError(words.concerning(file, BOARD_FILE_PROBLEMS[lang](table.error)));

  // The board's own faults are reported here, where the line of each jump is still known.
  const given = { ...others, board: { lastTile, jumps: table.value.jumps } };
  const checked = checkSettings(given);
  if (checked.ok || checked.error.code === "badSetting") return given;
  const line = "jump" in checked.error ? table.value.lines[checked.error.jump] : undefined;
  const where = line === undefined ? file : words.atLine(file, line);
  throw new UserError(
    words.concerning(where, settingsProblem(checked.error, SNAKES_WORDS[lang], lang)),
  );
}
