import { inEachLanguage, type Language, type Translated } from "../../common/language";
import { levelText } from "./levels/text";
import { LEVEL_WORDS } from "./levels/words";
import type { Match } from "./match";
import { fileProblem } from "./messages/files";
import { PLAY_WORDS } from "./messages/play";
import { isEarned, isSameResult, rankScores, scoreOf } from "./ranking";
import type { Score } from "./storage/score-format";
import { addScores, type ScoreBook } from "./storage/scores";
import type { Store } from "./storage/store";

/**
 * Adds a finished match to the scores, and says what came of it. `undone` is an earlier end of the
 * same match, which was taken back. It gives up its place unless it was better, so that one game
 * cannot fill a table.
 */
export async function recordScore(
  store: Store,
  match: Match,
  undone?: Score,
): Promise<Translated<string[]>> {
  const score = scoreOf(match);
  const book = await addScores(
    store,
    [score],
    undone && undone.score <= score.score ? undone : undefined,
  );
  return inEachLanguage((lang) =>
    book.ok
      ? newsOf(score, book.value, lang)
      : [PLAY_WORDS[lang].notScored(fileProblem(book.error, lang))],
  );
}

function newsOf(score: Score, { scores, setAside }: ScoreBook, lang: Language): string[] {
  const words = PLAY_WORDS[lang];
  const news = setAside ? [words.setAside(setAside)] : [];
  const kept = scores.find((each) => isSameResult(each, score)) ?? score;
  if (kept !== score) news.push(words.alreadyScored);
  if (!isEarned(score)) return [...news, words.notEarned];
  if (score.score <= 0) return news;
  const table = rankScores(scores.filter(isEarned)).find((rows) => rows.includes(kept)) ?? [];
  const { rank } = levelText(score.settings) ? LEVEL_WORDS[lang] : words;
  return [...news, rank(table.indexOf(kept) + 1, table.length, score.assisted)];
}
