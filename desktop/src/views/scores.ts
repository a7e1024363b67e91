import type { Score } from "../storage/scores";
import { padded, paint, shorten, widthOf, type Line } from "../terminal/text";
import { formatTime, optionOf } from "../../../games/core/format";
import type { Language } from "../../../games/core/language";
import { MENU_WORDS } from "./messages/menu";
import { PLAY_WORDS } from "./messages/play";
import type { GameWords } from "./view";

/** The rows that a table of scores shows. */
export const BEST = 10;

/** One table of scores under its heading. `unusual` holds the settings that are not the defaults. */
export function scoreTable(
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
  const rows = best.map(({ score, assisted, date, seed }, i): Line => {
    const day = formatTime(new Date(date)).slice(0, 10);
    return [
      `${i + 1}.`.padStart(4),
      paint("strong", String(score).padStart(7)),
      `${assisted ? "*" : " "} ${padded(details[i] ?? "", width)}  `,
      paint("faint", `${day}  ${PLAY_WORDS[lang].seed} ${shorten(seed, 16)}`),
    ];
  });
  return [
    [paint("strong", words.title), ` (${options.join(" ") || MENU_WORDS[lang].usualSettings})`],
    ...rows,
  ];
}
