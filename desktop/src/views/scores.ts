import { GAMES } from "../../../games/catalogue";
import { formatTime, optionOf } from "../../../games/core/format";
import type { Language } from "../../../games/core/language";
import { PLAY_WORDS } from "../../../games/core/messages/play";
import { BEST, isEarned, rankScores, unusualSettings } from "../../../games/core/ranking";
import type { Score } from "../../../games/core/storage/score-format";
import type { GameWords } from "../../../games/core/words";
import { padded, paint, shorten, widthOf, type Line } from "../terminal/text";
import { MENU_WORDS } from "./messages/menu";

/** The best scores of each game and settings, as tables, with what their marks mean. */
export function scoreLines(scores: readonly Score[], lang: Language): Line[] {
  const { noScores, assisted, notEarned } = MENU_WORDS[lang];
  const tables = rankScores(scores);
  const lines = GAMES.flatMap(({ rules, words }) => {
    return tables.flatMap((table) => {
      const [best] = table;
      if (best?.game !== rules.name) return [];
      return ["", ...scoreTable(table, unusualSettings(rules, best.settings), words[lang], lang)];
    });
  });
  if (lines.length === 0) return [noScores];
  const marks = tables.flatMap((table) => table.slice(0, BEST).map(markOf));
  const notes = [assisted, notEarned].filter((note) => marks.includes(note.charAt(0)));
  return [...lines.slice(1), ...(notes.length > 0 ? ["", ...notes] : [])];
}

/** What follows a score that was not earned, or not without help. */
export function markOf(score: Score): string {
  if (!isEarned(score)) return "!";
  return score.assisted ? "*" : "";
}

/** One table of scores under its heading. `unusual` holds the settings that are not the defaults. */
function scoreTable(
  scores: readonly Score[],
  unusual: Readonly<Record<string, unknown>>,
  words: GameWords,
  lang: Language,
): Line[] {
  const options = Object.entries(unusual).map(([setting, value]) => {
    return value === true ? optionOf(setting) : `${optionOf(setting)} ${String(value)}`;
  });
  const best = scores.slice(0, BEST);
  const details = best.map(({ name, tally }) =>
    [...(name ? [shorten(name, 20)] : []), words.tally(tally)].join(", "),
  );
  const width = Math.max(...details.map(widthOf));
  const rows = best.map((row, i): Line => {
    const { score, date, seed } = row;
    const day = formatTime(new Date(date)).slice(0, 10);
    return [
      `${i + 1}.`.padStart(4),
      paint("strong", String(score).padStart(7)),
      `${markOf(row) || " "} ${padded(details[i] ?? "", width)}  `,
      paint("faint", `${day}  ${PLAY_WORDS[lang].seed} ${shorten(seed, 16)}`),
    ];
  });
  return [
    [paint("strong", words.title), ` (${options.join(" ") || MENU_WORDS[lang].usualSettings})`],
    ...rows,
  ];
}
