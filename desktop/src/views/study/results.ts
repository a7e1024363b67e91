import type { Language } from "../../../../common/language";
import {
  verifiedScore,
  type ClassResults,
  type ResultTable,
} from "../../../../games/core/results/class-results";
import {
  doubtOf,
  notesOf,
  statusOf,
  summaryOf,
  tableTitle,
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
      marks.filter(Boolean).join(", "),
    ];
  });
  const [head = "", ...body] = grid([[rank, name, score, moves, result], ...rows], [1, 4]);
  const doubts = table.entries.flatMap((entry) => doubtOf(entry, lang) ?? []);
  return [
    ...wrap(tableTitle(table, lang), WINDOW.width).map((line) => paint("strong", line)),
    paint("faint", head),
    ...body,
    ...indented([...twinSentences(table, lang), ...doubts]),
  ];
}
