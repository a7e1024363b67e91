import type { Kit } from "../play/kit";
import { ok } from "../../../games/core/result";
import { addScores, rankScores, readScores, type Score } from "../storage/scores";
import type { Line } from "../terminal/text";
import type { Language } from "../../../games/core/language";
import { CLI_WORDS } from "../views/messages/cli";
import { fileProblem } from "../views/messages/files";
import { MENU_WORDS } from "../views/messages/menu";
import { badValue } from "../views/problems";
import { BEST, scoreTable } from "../views/scores";
import type { Context } from "./context";
import { GAMES } from "./games";
import { UserError } from "./user-error";

const RANKED = GAMES.filter((kit) => kit.hints);

/** `recre scores [GAME]`. */
export async function scoresCommand(
  { lang, out, err }: Context,
  game: string | undefined,
  json = false,
): Promise<void> {
  const kits = RANKED.filter(
    ({ rules }) => game === undefined || rules.name === game.toLowerCase(),
  );
  if (game !== undefined && kits.length === 0) {
    const choices = Object.fromEntries(RANKED.map(({ rules }) => [rules.name, []]));
    const message = badValue(game, { kind: "choice", choices, default: "" }, lang);
    throw new UserError(CLI_WORDS[lang].concerning("scores", message));
  }
  const { scores, news } = await openScores(lang);
  err.print(news);
  const wanted = scores.filter((score) => kits.some(({ rules }) => rules.name === score.game));
  if (json) out.printJson({ scores: rankScores(wanted).flat() });
  else out.print(scoreLines(wanted, lang));
}

/** The scores, after setting a damaged file aside. Throws a {@link UserError} if they cannot be read. */
export async function openScores(
  lang: Language,
): Promise<{ scores: readonly Score[]; news: string[] }> {
  const read = readScores();
  const isDamaged = !read.ok && read.error.code === "damagedScores";
  const book = isDamaged
    ? await addScores([])
    : read.ok
      ? ok({ scores: read.value, setAside: undefined })
      : read;
  if (!book.ok) throw new UserError(fileProblem(book.error, lang));
  const { scores, setAside } = book.value;
  return { scores, news: setAside ? [MENU_WORDS[lang].setAside(setAside)] : [] };
}

/** The best scores of each game and settings, as tables. */
export function scoreLines(scores: readonly Score[], lang: Language): Line[] {
  const words = MENU_WORDS[lang];
  const tables = rankScores(scores);
  const lines = RANKED.flatMap((kit) => {
    return tables.flatMap((table) => {
      const [best] = table;
      if (best?.game !== kit.rules.name) return [];
      return [
        "",
        ...scoreTable(table, unusualSettings(kit, best.settings), kit.view.words[lang], lang),
      ];
    });
  });
  const isAssisted = tables.some((table) => table.slice(0, BEST).some((score) => score.assisted));
  return lines.length === 0
    ? [words.noScores]
    : [...lines.slice(1), ...(isAssisted ? ["", words.assisted] : [])];
}

/** The fewest options that give these settings: one is left out if the game would fill it in. */
export function unusualSettings({ rules }: Kit, settings: Score["settings"]): Score["settings"] {
  const entries = Object.entries(settings).filter(([setting, value]) => {
    const without = rules.checkSettings({ ...settings, [setting]: undefined });
    return !without.ok || new Map(Object.entries(without.value)).get(setting) !== value;
  });
  return Object.fromEntries(entries);
}
