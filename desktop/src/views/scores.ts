import { GAMES } from "../../../games/catalogue";
import type { GameDefinition } from "../../../games/core/definition";
import { formatTime, optionOf } from "../../../common/format";
import type { Language } from "../../../common/language";
import { starSigns } from "../../../games/core/levels/stars";
import { titleIn } from "../../../games/core/levels/words";
import { PLAY_WORDS } from "../../../games/core/messages/play";
import { BEST, isEarned, rankScores, unusualSettings } from "../../../games/core/ranking";
import type { Score } from "../../../games/core/storage/score-format";
import { padded, paint, shorten, widthOf, type Line } from "../terminal/text";
import { MENU_WORDS } from "./messages/menu";

/** The best scores of each game and settings, as tables, with what their marks mean. */
export function scoreLines(scores: readonly Score[], lang: Language): Line[] {
  const { noScores, assisted, notEarned } = MENU_WORDS[lang];
  const tables = rankScores(scores);
  const lines = GAMES.flatMap((game) => {
    return tables.flatMap((table) => {
      const [best] = table;
      if (best?.game !== game.rules.name) return [];
      return ["", ...scoreTable(game, table, best.settings, lang)];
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

/** One table of scores under its heading: its level, or the settings that are not the defaults. */
function scoreTable(
  game: GameDefinition,
  scores: readonly Score[],
  settings: object,
  lang: Language,
): Line[] {
  const words = game.words[lang];
  const level = titleIn(game.levels, settings, lang);
  const options = Object.entries(unusualSettings(game.rules, settings)).map(([setting, value]) => {
    return value === true ? optionOf(setting) : `${optionOf(setting)} ${String(value)}`;
  });
  const best = scores.slice(0, BEST);
  const details = best.map(({ name, tally, status }) =>
    [...(name ? [shorten(name, 20)] : []), words.tally(tally, status)].join(", "),
  );
  const width = Math.max(...details.map(widthOf));
  const rows = best.map((row, i): Line => {
    const { score, date, seed, tally } = row;
    const day = formatTime(new Date(date)).slice(0, 10);
    return [
      `${i + 1}.`.padStart(4),
      paint("strong", String(score).padStart(7)),
      `${markOf(row) || " "} ${padded(details[i] ?? "", width)}  `,
      paint("faint", `${day}  `),
      level
        ? paint("yellow", starSigns(tally.stars ?? 0))
        : paint("faint", `${PLAY_WORDS[lang].seed} ${shorten(seed, 16)}`),
    ];
  });
  return [
    [
      paint("strong", words.title),
      ` (${level || options.join(" ") || MENU_WORDS[lang].usualSettings})`,
    ],
    ...rows,
  ];
}
