import type { Language } from "../../../../common/language";
import {
  verifiedScore,
  type ClassResults,
  type ResultTable,
} from "../../../../games/core/results/class-results";
import {
  doubtOf,
  notesOf,
  otherTrySentences,
  statusOf,
  summaryOf,
  tableTitle,
  teleportsOf,
  twinSentences,
  whyUnread,
} from "../../../../games/core/results/report";
import { RESULT_WORDS } from "../../../../games/core/results/words";
import { paint, shorten, wrap, type Line } from "../../terminal/text";
import { WINDOW } from "../widgets";
import { grid } from "./figures";
import { indented, section } from "./sections";

const MAX_NAME = 20;

/** What `recre rank` prints. */
export function resultLines(results: ClassResults, lang: Language): Line[] {
  const unread = results.unread.map((each) => whyUnread(each, lang));
  return [
    ...results.tables.flatMap((table) => ["", ...tableLines(table, lang)]),
    ...section(RESULT_WORDS[lang].unreadHeading, unread),
    "",
    paint("strong", summaryOf(results, lang)),
    ...notesOf(results, lang).flatMap((note) => wrap(note, WINDOW.width)),
  ].slice(1);
}

function tableLines(table: ResultTable, lang: Language): Line[] {
  const words = RESULT_WORDS[lang];
  const { rank, name, score, moves, result } = words.columns;
  const hasTeleports = table.entries.some((entry) => teleportsOf(entry) !== undefined);
  const ifTeleports = (cell: string): string[] => (hasTeleports ? [cell] : []);
  const rows = table.entries.map((entry) => {
    const marks = [
      statusOf(entry, lang),
      entry.assisted && words.assisted,
      entry.sameMoves && words.sameMoves(entry.sameMoves),
    ];
    return [
      String(entry.rank ?? "-"),
      shorten(entry.name, MAX_NAME),
      String(verifiedScore(entry) ?? "-"),
      String(entry.moves),
      ...ifTeleports(String(teleportsOf(entry) ?? "-")),
      marks.filter(Boolean).join(", "),
    ];
  });
  const headings = [rank, name, score, moves, ...ifTeleports(words.teleportsInShort), result];
  const [head = "", ...body] = grid([headings, ...rows], [1, headings.length - 1]);
  const doubts = table.entries.flatMap((entry) => doubtOf(entry, lang) ?? []);
  return [
    ...wrap(tableTitle(table, lang), WINDOW.width).map((line) => paint("strong", line)),
    paint("faint", head),
    ...body,
    ...indented([...twinSentences(table, lang), ...otherTrySentences(table, lang), ...doubts]),
  ];
}
