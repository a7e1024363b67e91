import { brief, type Forfeit } from "../../../../bots/forfeit";
import type { Experiment } from "../../study/experiment";
import type { Statistics } from "../../study/statistics";
import { paint, wrap, type Line } from "../../terminal/text";
import { excerpt, fixed, formatNumber } from "../../../../common/format";
import type { Language } from "../../../../common/language";
import { STUDY_WORDS } from "../messages/study";
import { say } from "../../../../common/phrases";
import type { GameWords } from "../../../../games/core/words";
import { gauge, WINDOW } from "../widgets";
import { percent, table, type Look } from "./figures";
import { histogram } from "./histogram";

/** Who played: a pupil's program, our bot, or the naive bot shown beside it. */
export type Player = "own" | "bot" | "baseline";

/** One player's results. */
export interface Column extends Statistics {
  readonly player: Player;
  /** For a pupil's program, the games that it lost without playing them out. */
  readonly forfeits?: number;
  readonly refusedMoves?: number;
}

/** A finished simulation. */
export interface Simulation {
  readonly gameWords: GameWords;
  readonly experiment: Experiment;
  readonly columns: readonly Column[];
  /** The command that shows one of its games. */
  readonly replay: string;
}

/** A player's name, above its results. */
export function playerLabel(player: Player, { baseline }: GameWords, lang: Language): string {
  return player === "baseline" ? (baseline ?? player) : STUDY_WORDS[lang].players[player];
}

/** What `recre simulate` prints. */
export function simulationLines(simulation: Simulation, lang: Language, look: Look): Line[] {
  const words = STUDY_WORDS[lang];
  const { gameWords, experiment, columns, replay } = simulation;
  const { games = 0, undealt = 0 } = columns[0] ?? {};
  const seated = columns[0]?.winsBySeat !== undefined;
  const names = columns.map(({ player }) => (seated ? "" : playerLabel(player, gameWords, lang)));
  const series = columns.map(({ histogram, games }, i) => ({
    title: names[i] ?? "",
    shares: histogram.map((bar) => ({ value: bar.score, share: bar.games / games })),
  }));
  const notes = [
    gameWords.scoreNote,
    undealt > 0 && words.undealtNote(undealt),
    games > 1 && words.errorNote,
    columns.some(({ capped }) => capped > 0) && words.cappedNote,
    words.replayNote,
  ];
  return [
    paint("strong", words.heading(gameWords.title, games, excerpt(experiment.seed))),
    "",
    ...table([...(seated ? [] : [["", ...names]]), ...rowsOf(simulation, lang, look)]),
    "",
    ...histogram(words.rows.score, series, lang, look.art),
    "",
    ...notes.flatMap((note) => (note ? wrap(note, WINDOW.width) : [])),
    `  ${replay}`,
  ];
}

function rowsOf({ experiment, columns }: Simulation, lang: Language, { ascii }: Look): string[][] {
  const labels = STUDY_WORDS[lang].rows;
  const row = (label: string, cell: (column: Column) => string): string[] => [
    label,
    ...columns.map(cell),
  ];
  const played = columns[0]?.games ?? 1;
  const share = (games: number): string => `${games} (${percent(games / played, lang)})`;
  // Left to the printer, the longer sign would push the next column out of line.
  const plusOrMinus = ascii ? "+/-" : "±";
  const mean = ({ meanScore, standardError }: Column): string => {
    const error = standardError === null ? "" : ` ${plusOrMinus} ${fixed(standardError, lang, 2)}`;
    return fixed(meanScore, lang, 2) + error;
  };
  const seats = columns[0]?.winsBySeat?.map((wins, seat) => [labels.seatWins(seat), share(wins)]);
  const forfeits = row(labels.forfeits, (column) => share(column.forfeits ?? 0));
  const refused = row(labels.refused, ({ refusedMoves = 0 }) => String(refusedMoves));
  return [
    ...(seats ?? [row(labels.wins, ({ wins }) => share(wins))]),
    row(labels.mean, mean),
    row(labels.median, ({ medianScore }) => formatNumber(medianScore, lang)),
    row(labels.lowest, ({ lowest }) => String(lowest.score)),
    row(labels.seed, ({ lowest }) => lowest.seed),
    row(labels.highest, ({ highest }) => String(highest.score)),
    row(labels.seed, ({ highest }) => highest.seed),
    row(labels.moves, ({ meanMoves }) => fixed(meanMoves, lang, 1)),
    row(labels.capped(experiment.maxTurns), ({ capped }) => share(capped)),
    ...(columns.some((column) => column.forfeits) ? [forfeits] : []),
    ...(columns.some((column) => column.refusedMoves) ? [refused] : []),
  ];
}

/** Why a pupil's program lost the game of a seed, on one line. */
export function forfeitLine(seed: string, forfeit: Forfeit, lang: Language): string {
  const words = STUDY_WORDS[lang];
  return words.forfeit(seed, say(words.forfeits, "code", brief(forfeit)));
}

/** A progress bar that fits in `columns` without wrapping. */
export function progressLine(label: string, done: number, games: number, columns: number): Line {
  const count = ` ${done}/${games}`;
  const width = Math.min(40, columns - label.length - count.length - 2);
  return width > 0 ? [`${label} `, ...gauge(done, games, width, "cyan"), count] : "";
}
