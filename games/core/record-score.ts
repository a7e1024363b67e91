import type { Language } from "../../common/language";
import { levelText } from "./levels/text";
import { LEVEL_WORDS } from "./levels/words";
import type { Match } from "./match";
import { fileProblem } from "./messages/files";
import { PLAY_WORDS } from "./messages/play";
import { isEarned, isSameResult, rankScores, scoreOf } from "./ranking";
import { addScores } from "./storage/scores";
import type { Store } from "./storage/store";

/** Adds a finished match to the scores, and says what came of it. */
export async function recordScore(store: Store, match: Match, lang: Language): Promise<string[]> {
  const words = PLAY_WORDS[lang];
  const score = scoreOf(match);
  const book = await addScores(store, [score]);
  if (!book.ok) return [words.notScored(fileProblem(book.error, lang))];

  const { scores, setAside } = book.value;
  const news = setAside ? [words.setAside(setAside)] : [];
  const kept = scores.find((each) => isSameResult(each, score)) ?? score;
  if (kept !== score) news.push(words.alreadyScored);
  if (!isEarned(score)) return [...news, words.notEarned];
  if (score.score <= 0) return news;
  const table = rankScores(scores.filter(isEarned)).find((rows) => rows.includes(kept)) ?? [];
  const { rank } = levelText(score.settings) ? LEVEL_WORDS[lang] : words;
  return [...news, rank(table.indexOf(kept) + 1, table.length, score.assisted)];
}
