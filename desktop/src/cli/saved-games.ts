// Saved games: loading one, and letting the player choose which.

import { typedPath } from "../play/commands";
import type { Kit } from "../play/kit";
import { Match } from "../play/match";
import type { Opening } from "../play/session";
import type { Stage } from "../play/stage";
import { ok, type Result } from "../../../games/core/result";
import { readSave, type SaveProblem } from "../storage/save-file";
import { listShelved, type Shelved } from "../storage/shelf";
import { formatTime } from "../../../games/core/format";
import type { Language } from "../../../games/core/language";
import { fileProblem } from "../views/messages/files";
import { MENU_WORDS } from "../views/messages/menu";
import { PLAY_WORDS } from "../views/messages/play";
import { UserError } from "./user-error";

// More saved games than this stay on the shelf but are not listed.
const MAX_LISTED = 99;

/** Loads a match from a file, or from its place on the shelf. */
function loadMatch(
  { rules }: Kit,
  from: { file: string; id?: string },
  lang: Language,
): Result<Opening, SaveProblem> {
  const save = readSave(from.file, [rules]);
  if (!save.ok) return save;
  const match = Match.restore(rules, save.value);
  const lostMoves = !match.isWhole && match.moves.length === 0;
  const { loaded, undoStops } = PLAY_WORDS[lang];
  return ok({ match, loaded: lostMoves ? `${loaded} ${undoStops}` : loaded, shelfId: from.id });
}

/** A shelved game in a few words. */
export function describeShelved(
  { rules, view }: Kit,
  { file, modified }: Shelved,
  lang: Language,
): string {
  const save = readSave(file, [rules]);
  if (!save.ok) return `${formatTime(modified)}, ${MENU_WORDS[lang].unreadable}`;
  const { state, moves } = save.value;
  const { name }: { name?: string } = state.settings;
  const summary = MENU_WORDS[lang].savedSummary(
    view.words[lang].tally(rules.tally(state)),
    moves.length,
  );
  return [formatTime(modified), name, summary].filter(Boolean).join(", ");
}

/** The match in a file. One that cannot be loaded throws a {@link UserError}. */
export function mustLoad(kit: Kit, from: { file: string; id?: string }, lang: Language): Opening {
  const loaded = loadMatch(kit, from, lang);
  if (!loaded.ok) throw new UserError(fileProblem(loaded.error, lang));
  return loaded.value;
}

/** Loads a game's only save, or lets the player pick one from the shelf or by a file's name. */
export async function chooseSave(stage: Stage, kit: Kit): Promise<Opening | undefined> {
  const { lang } = stage;
  const words = MENU_WORDS[lang];
  const shelf = listShelved(kit.rules.name).slice(0, MAX_LISTED);
  const [only, second] = shelf;
  if (!only) return askForFile(stage, kit, [words.noSavedGame]);
  if (!second) return mustLoad(kit, only, lang);

  const saves = shelf.map((shelved, i) => ({
    key: `${i + 1}`,
    // An empty answer takes the latest.
    words: i === 0 ? [""] : [],
    label: describeShelved(kit, shelved, lang),
    value: shelved,
  }));
  const other = { key: "f", label: words.otherFile, value: "file" } as const;
  const chosen = await stage.choose<Shelved | "file">({
    title: words.savedGames,
    entries: [...saves, other],
  });
  return chosen === "file" ? askForFile(stage, kit, []) : chosen && mustLoad(kit, chosen, lang);
}

async function askForFile(
  stage: Stage,
  kit: Kit,
  intro: readonly string[],
): Promise<Opening | undefined> {
  const { lang } = stage;
  const { savedGames: title, fileName: prompt } = MENU_WORDS[lang];
  let opening: Opening | undefined;
  await stage.ask({
    title,
    intro,
    prompt,
    check(answer) {
      if (answer.trim() === "") return undefined;
      const loaded = loadMatch(kit, { file: typedPath(answer) }, lang);
      if (!loaded.ok) return fileProblem(loaded.error, lang);
      opening = loaded.value;
      return undefined;
    },
  });
  return opening;
}
