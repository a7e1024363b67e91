// Saved games: loading one, and letting the player choose which.

import { typedPath } from "../../../../games/core/commands";
import type { GameDefinition } from "../../../../games/core/definition";
import { formatTime } from "../../../../common/format";
import type { Language } from "../../../../common/language";
import { fileProblem } from "../../../../games/core/messages/files";
import { loadMatch, type Opening } from "../../../../games/core/opening";
import { playerName } from "../../../../games/core/ranking";
import { ok, type Result } from "../../../../common/result";
import { readSave, type SaveProblem } from "../../../../games/core/storage/save-format";
import {
  idToContinue,
  listSavedGames,
  readSavedGame,
  revisionsOf,
  type SavedGame,
} from "../../../../games/core/storage/saved-games";
import type { FrontEnd } from "../../play/front-end";
import { homeStore, userFiles } from "../../storage/file-store";
import { MENU_WORDS } from "../../views/messages/menu";
import { UserError } from "../call/user-error";

// More saved games than this are kept, but not listed.
const MAX_LISTED = 99;

/** Loads a match from a file that the user names, or from the saved games. */
function load(
  game: GameDefinition,
  from: string | SavedGame,
  lang: Language,
): Result<Opening, SaveProblem> {
  const { rules } = game;
  const isFile = typeof from === "string";
  const savedRevisions = isFile ? undefined : revisionsOf(homeStore(), rules.name, from.id);
  const save = isFile
    ? readSave(userFiles(), from, [rules])
    : readSavedGame(homeStore(), rules, from);
  if (!save.ok) return save;
  const id = isFile ? undefined : idToContinue(homeStore(), rules.name, from);
  return ok({ ...loadMatch(game, save.value, lang, id), savedRevisions });
}

/** A saved game in a few words. */
export function describeSavedGame(
  { rules, words }: GameDefinition,
  saved: SavedGame,
  lang: Language,
): string {
  const when = formatTime(saved.modified);
  const save = readSavedGame(homeStore(), rules, saved);
  if (!save.ok) return `${when}, ${MENU_WORDS[lang].unreadable}`;
  const { state, moves } = save.value;
  const summary = MENU_WORDS[lang].savedSummary(
    words[lang].tally(rules.tally(state)),
    moves.length,
  );
  return [when, playerName(state.settings), summary].filter(Boolean).join(", ");
}

/** The match in a file or a saved game. One that cannot be loaded throws a {@link UserError}. */
export function mustLoad(game: GameDefinition, from: string | SavedGame, lang: Language): Opening {
  const loaded = load(game, from, lang);
  if (!loaded.ok) throw new UserError(fileProblem(loaded.error, lang));
  return loaded.value;
}

/** Loads a game's only save, or lets the player pick one of them or name a file. */
export async function chooseSave(
  frontEnd: FrontEnd,
  game: GameDefinition,
): Promise<Opening | undefined> {
  const { lang } = frontEnd;
  const words = MENU_WORDS[lang];
  const found = listSavedGames(homeStore(), game.rules.name).slice(0, MAX_LISTED);
  const [only, second] = found;
  if (!only) return askForFile(frontEnd, game, [words.noSavedGame]);
  if (!second) return mustLoad(game, only, lang);

  const saves = found.map((saved, i) => ({
    key: `${i + 1}`,
    // An empty answer takes the latest.
    words: i === 0 ? [""] : [],
    label: describeSavedGame(game, saved, lang),
    value: saved,
  }));
  const other = { key: "f", label: words.otherFile, value: "file" } as const;
  const chosen = await frontEnd.choose<SavedGame | "file">({
    title: words.savedGames,
    entries: [...saves, other],
  });
  return chosen === "file"
    ? askForFile(frontEnd, game, [])
    : chosen && mustLoad(game, chosen, lang);
}

async function askForFile(
  frontEnd: FrontEnd,
  game: GameDefinition,
  intro: readonly string[],
): Promise<Opening | undefined> {
  const { lang } = frontEnd;
  const { savedGames: title, fileName: prompt } = MENU_WORDS[lang];
  let opening: Opening | undefined;
  await frontEnd.ask({
    title,
    intro,
    prompt,
    check(answer) {
      if (answer.trim() === "") return undefined;
      const loaded = load(game, typedPath(answer), lang);
      if (!loaded.ok) return fileProblem(loaded.error, lang);
      opening = loaded.value;
      return undefined;
    },
  });
  return opening;
}
