import { fixed } from "../../../../../common/format";
import type { SnakesAnalysis } from "../../../../../games/snakes/analysis";
import type { SnakesSettings } from "../../../../../games/snakes/rules/settings";
import { paint, wrap, type Line } from "../../../terminal/text";
import type { Language } from "../../../../../common/language";
import { SNAKES_WORDS } from "../../../../../games/snakes";
import { WINDOW } from "../../widgets";
import { percent, table, type Look } from "../../study/figures";
import { heatMap } from "./heat-map";
import { histogram } from "../../study/histogram";

/** As many decimals as the published figure for the Milton Bradley board has. */
const DECIMALS = 7;

/** The distribution is drawn if what it leaves out is too small to see. */
const INVISIBLE = 0.0005;

const BUSIEST_TILES = 3;

/** What `recre analyse snakes` prints. */
export function analysisLines(
  settings: SnakesSettings,
  analysis: SnakesAnalysis,
  lang: Language,
  { ascii, art }: Look,
): Line[] {
  const words = SNAKES_WORDS[lang].analysis;
  const { board, finish } = settings;
  const map = [paint("strong", words.heat), ...heatMap(board, analysis.visits, lang, ascii)];
  return [
    paint("strong", words.heading(SNAKES_WORDS[lang].title, board.lastTile, finish)),
    "",
    ...figures(settings.players, analysis, lang),
    "",
    ...distribution(analysis, lang, art),
    "",
    ...(art ? map : []),
    words.busiest(busiest(analysis.visits, lang)),
  ];
}

function figures(players: number, analysis: SnakesAnalysis, lang: Language): Line[] {
  const words = SNAKES_WORDS[lang].analysis;
  const row = (label: string, value: number | null, decimals = 0): string[] => {
    return [`  ${label}`, value === null ? words.unknown : fixed(value, lang, decimals)];
  };
  const seats = Array.from({ length: players }, (_, seat) => {
    const chance = analysis.winChanceBySeat?.[seat];
    return [
      `  ${words.seat(seat)}`,
      chance === undefined ? words.unknown : percent(chance, lang, 2),
    ];
  });
  const race = [
    [words.together(players)],
    ...seats,
    row(words.winnerTurns, analysis.expectedWinnerTurns, DECIMALS),
  ];
  return table([
    [words.alone],
    row(words.expected, analysis.expectedTurns, DECIMALS),
    row(words.shortest, analysis.shortest),
    row(words.median, analysis.median),
    row(words.mode, analysis.mode),
    ...(players > 1 ? race : []),
  ]);
}

function distribution(
  { distribution, longer }: SnakesAnalysis,
  lang: Language,
  art: boolean,
): Line[] {
  const words = SNAKES_WORDS[lang].analysis;
  if (longer > INVISIBLE) {
    return wrap(words.tooLong(distribution.length - 1, percent(longer, lang)), WINDOW.width - 1);
  }
  const shares = distribution
    .map((share, value) => ({ value, share }))
    .filter(({ share }) => share > 0);
  return histogram(words.turns, [{ title: words.share, shares }], lang, art);
}

/** The start and the finish are left out: every game visits them. */
function busiest(visits: readonly number[], lang: Language): string {
  const tiles = [...visits.entries()].slice(1, -1).sort((a, b) => b[1] - a[1]);
  return tiles
    .slice(0, BUSIEST_TILES)
    .map(([tile, count]) => `${tile} (${fixed(count, lang, 2)})`)
    .join(", ");
}
