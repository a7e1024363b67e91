import { gameNamed, GAMES } from "../../../../games/catalogue";
import type { Language } from "../../../../common/language";
import { fileProblem } from "../../../../games/core/messages/files";
import { PLAY_WORDS } from "../../../../games/core/messages/play";
import { notOneOf } from "../../../../games/core/messages/settings";
import { rankScores } from "../../../../games/core/ranking";
import type { Score } from "../../../../games/core/storage/score-format";
import { openScores } from "../../../../games/core/storage/scores";
import { homeStore } from "../../storage/file-store";
import { scoreLines } from "../../views/scores";
import type { Context } from "../call/context";
import { UserError } from "../call/user-error";

/** `recre scores [GAME]`. With `--seed`, only the scores of that seed. */
export async function scoresCommand(
  { lang, out, err }: Context,
  name: string | undefined,
  { json, seed }: { json?: boolean; seed?: string },
): Promise<void> {
  const names = GAMES.filter(({ has }) => has.scoreTable).map(({ rules }) => rules.name);
  const asked =
    name === undefined ? names : names.filter((each) => each === gameNamed(name)?.rules.name);
  if (name !== undefined && asked.length === 0) {
    throw new UserError(PLAY_WORDS[lang].concerning("scores", notOneOf(name, names, lang)));
  }
  const { scores, news } = await mustOpenScores(lang);
  err.print(news);
  const wanted = scores.filter(
    (score) => asked.includes(score.game) && score.seed === (seed ?? score.seed),
  );
  if (json) out.printJson({ scores: rankScores(wanted).flat() });
  else out.print(scoreLines(wanted, lang));
}

/** The scores, after setting a damaged file aside. Throws a {@link UserError} if they cannot be read. */
export async function mustOpenScores(
  lang: Language,
): Promise<{ scores: readonly Score[]; news: string[] }> {
  const book = await openScores(homeStore());
  if (!book.ok) throw new UserError(fileProblem(book.error, lang));
  const { scores, setAside } = book.value;
  return { scores, news: setAside ? [PLAY_WORDS[lang].setAside(setAside)] : [] };
}
