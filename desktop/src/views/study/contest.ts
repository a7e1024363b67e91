import { fixed } from "../../../../common/format";
import type { Language } from "../../../../common/language";
import { paint, shorten, wrap, type Line } from "../../terminal/text";
import { CONTEST_WORDS } from "../../../../bots/contest/words";
import { WINDOW } from "../widgets";
import { grid } from "./figures";
import { section } from "./sections";
import {
  forfeitSentence,
  headingOf,
  isTiedWithAbove,
  refusalSentence,
  type Report,
} from "../../../../bots/contest/report";

const TIED = "~";
const MAX_NAME = 22;
const SEEDS_IN_A_ROW = 3;

/**
 * What `recre contest` prints. The ranking comes last, so that it stays in sight. `seedWord` is the
 * full seed, quoted for the user's shell.
 */
export function contestLines(
  report: Report,
  lang: Language,
  ascii: boolean,
  seedWord: string,
): Line[] {
  const words = CONTEST_WORDS[lang];
  const { standings, seeds, seed, leftOut, maxTurns } = report;
  const notes = [
    seeds.length > 1 && words.errorNote,
    standings.some((_, i) => isTiedWithAbove(report, i)) && words.tiedNote(TIED),
    standings.some(({ card }) => card.capped > 0) && words.cappedNote(maxTurns),
    seed.isGuessable && words.guessable,
  ];
  const forfeits = standings.flatMap(({ card }) => forfeitSentence(card, lang) ?? []);
  const refusals = standings.flatMap(({ card }) => refusalSentence(card, lang) ?? []);
  const reasons = leftOut.map(({ reason }) => reason);
  return [
    paint("strong", words.seeds),
    ...seedLines(seeds),
    words.sameGames,
    `  --seed ${seedWord}`,
    ...section(words.leftOut, reasons),
    ...section(words.refusalsHeading, refusals),
    ...section(words.forfeitsHeading, forfeits),
    "",
    ...wrap(headingOf(report, lang), WINDOW.width).map((line) => paint("strong", line)),
    "",
    ...rankingLines(report, lang, ascii),
    "",
    ...notes.flatMap((note) => (note ? wrap(note, WINDOW.width - 2) : [])),
  ];
}

function seedLines(seeds: readonly string[]): string[] {
  const cells = seeds.map((seed, i) => `${String(i + 1).padStart(4)} ${seed}`);
  return Array.from({ length: Math.ceil(cells.length / SEEDS_IN_A_ROW) }, (_, row) =>
    cells.slice(row * SEEDS_IN_A_ROW, (row + 1) * SEEDS_IN_A_ROW).join(" "),
  );
}

function rankingLines(report: Report, lang: Language, ascii: boolean): Line[] {
  const { columns } = CONTEST_WORDS[lang];
  const { standings } = report;
  const counts = [
    { title: columns.wins, values: standings.map(({ card }) => card.wins) },
    { title: columns.capped, values: standings.map(({ card }) => card.capped) },
    { title: columns.forfeits, values: standings.map(({ card }) => card.forfeited) },
  ].filter(({ values }) => values.some((value) => value > 0));
  // Left to the printer, the longer sign would push the next column out of line.
  const plusOrMinus = ascii ? "+/-" : "±";
  const rows = standings.map(({ card, rank, mean, standardError }, i) => [
    `${isTiedWithAbove(report, i) ? `${TIED} ` : ""}${rank}`,
    shorten(card.name, MAX_NAME),
    fixed(mean, lang, 1),
    standardError === null ? "" : `${plusOrMinus} ${fixed(standardError, lang, 1)}`,
    ...counts.map(({ values }) => String(values[i])),
  ]);
  const titles = [
    columns.rank,
    columns.name,
    columns.mean,
    "",
    ...counts.map(({ title }) => title),
  ];
  const [head = "", ...body] = grid([titles, ...rows], [1, 3]);
  return [paint("faint", head), ...body];
}
