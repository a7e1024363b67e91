import type { Explained, OpenFile, ReadOptions } from "../../core/definition";
import type { Language } from "../../../common/language";
import { fileProblem } from "../../core/messages/files";
import { PLAY_WORDS } from "../../core/messages/play";
import { settingsProblem } from "../../core/messages/settings";
import { fail, ok, type Result } from "../../../common/result";
import { readSetting, readSettings, type GivenSettings } from "../../core/settings";
import type { BoardPlan } from "../rules/board";
import { BOARDS } from "../rules/boards";
import type { BoardFault } from "../rules/check-board";
import { BOARD_SETTINGS, checkSettings } from "../rules/settings";
import type { SnakesWords } from "../words";
import { parseBoardFile, type BoardFile } from "./index";
import { kindIn, type Kind } from "./vocabulary";
import { BOARD_FILE_WORDS } from "./words";

const MAX_MEGABYTES = 1;

/** The most title lines that the summary names. */
const MAX_TITLES_NAMED = 3;

interface NamedFile extends BoardFile {
  readonly name: string;
}

/** Settings in which each `--board FILE`, and `--last N`, have become the board that they describe. */
export function readBoardOptions(
  { board, last, ...others }: GivenSettings,
  open: OpenFile,
  words: SnakesWords,
  lang: Language,
): Result<ReadOptions, Explained> {
  const { concerning, atLine } = PLAY_WORDS[lang];
  const size = readSettings(BOARD_SETTINGS, { last });
  if (!size.ok) return refuse(concerning("--last", settingsProblem(size.error, words, lang)));
  const lastTile = size.value.last;

  const names = [board ?? []].flat().map(String);
  const ours = names.find((name) => readSetting(BOARD_SETTINGS.board, name) !== undefined);
  if (ours !== undefined && names.length > 1)
    return refuse(BOARD_FILE_WORDS[lang].namedAmongSeveral(ours));
  if (ours !== undefined || names.length === 0) {
    if (last !== undefined) return refuse(BOARD_FILE_WORDS[lang].lastNeedsFile);
    return ok({ given: { ...others, board: ours } });
  }

  const files: NamedFile[] = [];
  for (const name of names) {
    // A file on its own may well be called "snakes" and hold the ladders too.
    const kind = names.length > 1 ? kindIn(name.replace(/^.*[\\/]/, "")) : undefined;
    const file = openBoardFile(name, open, kind, lang);
    if (!file.ok) return file;
    files.push(file.value);
  }

  const plan = { lastTile, jumps: files.flatMap(({ jumps }) => jumps) };
  const given = { ...others, board: plan };
  const checked = checkSettings(given);
  if (checked.ok || checked.error.code === "badSetting" || !("tile" in checked.error)) {
    return ok({ given, notice: summarise(files, plan, lang) });
  }
  // The board's own faults are reported here, where the line of each jump is still known.
  const places = files.flatMap(({ name, lines }) => lines.map((line) => atLine(name, line)));
  const where = "jump" in checked.error ? places[checked.error.jump] : undefined;
  const why = tooShort(checked.error, plan, lang) ?? settingsProblem(checked.error, words, lang);
  return refuse(concerning(where ?? names.join(", "), why));
}

function refuse(message: string): Result<never, Explained> {
  return fail({ code: "badBoard", message });
}

function openBoardFile(
  name: string,
  open: OpenFile,
  kind: Kind | undefined,
  lang: Language,
): Result<NamedFile, Explained> {
  const words = BOARD_FILE_WORDS[lang];
  const bytes = open(name, MAX_MEGABYTES);
  if (!bytes.ok && bytes.error.code === "missing") {
    return refuse(words.noSuchBoard(name, Object.keys(BOARDS).join(", ")));
  }
  if (!bytes.ok) return refuse(fileProblem(bytes.error, lang));
  const file = parseBoardFile(bytes.value, kind);
  if (!file.ok) return refuse(PLAY_WORDS[lang].concerning(name, words.problem(file.error)));
  return ok({ ...file.value, name });
}

/** Names the `--last` that would hold every jump, if the fault is that the board ends too soon. */
function tooShort(fault: BoardFault, plan: BoardPlan, lang: Language): string | undefined {
  const needed = plan.jumps.reduce((most, { from, to }) => Math.max(most, from + 1, to), 0);
  const isAtEnd = fault.code === "jumpOffBoard" || fault.code === "jumpFromEnd";
  if (!isAtEnd || fault.tile < plan.lastTile || needed > BOARD_SETTINGS.last.max) return undefined;
  return BOARD_FILE_WORDS[lang].tooShort(fault.tile, plan.lastTile, needed);
}

function summarise(files: NamedFile[], { lastTile, jumps }: BoardPlan, lang: Language): string {
  const { concerning, atLine } = PLAY_WORDS[lang];
  const words = BOARD_FILE_WORDS[lang];
  const ladders = jumps.filter(({ from, to }) => to > from).length;
  const [first = { from: 0, to: 0 }] = jumps;
  const figures = words.summary({ ladders, snakes: jumps.length - ladders, lastTile, first });
  const summary = concerning(files.map(({ name }) => name).join(", "), figures);

  const titles = files.flatMap(({ name, titleLines }) => titleLines.map((n) => atLine(name, n)));
  const named =
    titles.length > MAX_TITLES_NAMED ? [...titles.slice(0, MAX_TITLES_NAMED), "..."] : titles;
  return titles.length > 0 ? `${summary} ${words.takenAsTitle(named.join(" / "))}` : summary;
}
