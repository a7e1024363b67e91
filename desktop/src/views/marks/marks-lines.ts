// Marks in a terminal: every verdict for one hand-in, and a table for a class.

import { formatNumber } from "../../../../common/format";
import type { Language } from "../../../../common/language";
import {
  markFor,
  verdictOn,
  type MarkedClass,
  type MarkedHandIn,
} from "../../../../classroom/marking/marked";
import {
  classNotesOn,
  figuresOf,
  hasMark,
  reviewCount,
  likenessText,
  markText,
  mostFailed,
  notesOn,
  pathList,
  pointsApart,
  studentsIn,
} from "../../../../classroom/report/summary";
import { REPORT_WORDS } from "../../../../classroom/report/words";
import { VERDICT_NAMES } from "../../../../classroom/verdict-words";
import { padded, paint, shorten, widthOf, wrap, type Line } from "../../terminal/text";
import { CHECK_WORDS } from "../messages/check";

const STYLES = { pass: "green", fail: "danger", review: "yellow", blocked: "faint" } as const;

/** The report has the rest. */
const MAX_LISTED = { criteria: 5, pairs: 20, strays: 20 };

/** The least room for the failed criteria, when names are long. */
const FAILED_WIDTH = 28;

/** All that `recre check` prints, for lines of this many columns. */
export function marksLines(marked: MarkedClass, lang: Language, columns: number): Line[] {
  const [only, ...others] = marked.handIns;
  const parts =
    only && others.length === 0
      ? [
          handInLines(only, marked, lang, columns),
          section(REPORT_WORDS[lang].alike, pairLines(marked, lang), columns),
        ]
      : classParts(marked, lang, columns);
  const strays = section(
    REPORT_WORDS[lang].strays,
    withRest(marked.strays.slice(0, MAX_LISTED.strays), marked.strays.length, lang),
    columns,
  );
  return [...parts, strays]
    .filter((part) => part.length > 0)
    .flatMap((part) => ["", ...part])
    .slice(1);
}

function handInLines(
  handIn: MarkedHandIn,
  marked: MarkedClass,
  lang: Language,
  columns: number,
): Line[] {
  const words = REPORT_WORDS[lang];
  const names = VERDICT_NAMES[lang];
  const indent = Math.max(...Object.values(names).map(widthOf)) + 2;
  const verdicts = handIn.judgements.flatMap(({ id, verdict, reason }): Line[] => {
    const title = marked.criteria.find((criterion) => criterion.id === id)?.title[lang];
    const [first = "", ...rest] = wrap(words.labelled(id, title ?? ""), columns - indent);
    const why = handIn.trouble ? [] : wrap(reason[lang], columns - indent);
    return [
      [paint(STYLES[verdict], padded(names[verdict], indent)), paint("strong", first)],
      ...rest.map((text) => paint("strong", padded("", indent) + text)),
      ...why.map((text) =>
        paint(verdict === "pass" ? "faint" : "plain", padded("", indent) + text),
      ),
    ];
  });
  const mark = markFor(handIn, marked);
  const apart = pointsApart(mark, lang);
  const sentences = [...(apart.length > 0 ? [words.apart] : []), ...notesOn(handIn, lang)];
  return [
    ...wrap(words.files(pathList(handIn.files, lang)), columns),
    "",
    ...verdicts,
    "",
    paint(
      "strong",
      words.labelled(
        handIn.student,
        [hasMark(handIn) ? markText(mark, lang) : words.notMarked, ...apart].join(", "),
      ),
    ),
    ...sentences.flatMap((text) => wrap(text, columns)),
  ];
}

function pairLines(marked: MarkedClass, lang: Language): string[] {
  const { labelled, pair: both } = REPORT_WORDS[lang];
  return marked.similar.slice(0, MAX_LISTED.pairs).map((pair) => {
    return labelled(likenessText(pair.likeness, lang), both(...studentsIn(pair, marked, lang)));
  });
}

function classParts(marked: MarkedClass, lang: Language, columns: number): Line[][] {
  const words = REPORT_WORDS[lang];
  const { handIns, similar } = marked;
  const figures = [...figuresOf(marked, lang), words.awaiting(reviewCount(marked))];
  const isApart = handIns.some((handIn) => pointsApart(markFor(handIn, marked), lang).length > 0);
  const failed = mostFailed(marked)
    .slice(0, MAX_LISTED.criteria)
    .map(({ title, count }) => words.labelled(words.failedBy(count, handIns.length), title[lang]));
  const pairs = pairLines(marked, lang);
  const notes = handIns.flatMap((handIn) => {
    return classNotesOn(handIn, lang).map((note) => words.labelled(handIn.student, note));
  });
  const alike = [
    ...withRest(pairs, similar.length, lang),
    pairs.length > 0 ? words.aboutLikeness : words.noneAlike,
  ];
  return [
    table(marked, lang, columns),
    [`${figures.join(". ")}.`, ...(isApart ? [words.apart] : [])].flatMap((text) =>
      wrap(text, columns),
    ),
    section(words.mostFailed, failed, columns),
    section(words.alike, alike, columns),
    section(words.toCheck, notes, columns),
  ];
}

function table(marked: MarkedClass, lang: Language, columns: number): Line[] {
  const words = REPORT_WORDS[lang];
  const headings = [
    `${words.mark} / ${formatNumber(marked.outOf, lang)}`,
    words.review,
    words.blocked,
  ];
  const figuresWidth = widthOf(headings.join("  ")) + 4;
  const longest = Math.max(...[words, ...marked.handIns].map(({ student }) => widthOf(student)));
  const nameWidth = Math.min(longest, Math.max(10, columns - figuresWidth - FAILED_WIDTH));
  const start = nameWidth + figuresWidth;
  const rows = marked.handIns.flatMap((handIn): Line[] => {
    const { mark, review, blocked } = markFor(handIn, marked);
    const [earned = "", open = "", hidden = ""] = [mark, review, blocked].map((points, i) => {
      const text = (i === 0 ? hasMark(handIn) : points > 0) ? formatNumber(points, lang) : "";
      return text.padStart(widthOf(headings[i] ?? "") + 2);
    });
    const failed = marked.criteria.filter(({ id }) => verdictOn(handIn, id) === "fail");
    const remarks = handIn.trouble
      ? [`(${words.notMarked})`]
      : failed.map(({ title }) => title[lang]);
    // Each title starts a line, and its other lines are set in.
    const [first, ...rest] = remarks.flatMap((remark) =>
      wrap(remark, columns - start - 2).map((text, i) => (i > 0 ? `  ${text}` : text)),
    );
    const name = padded(shorten(handIn.student, nameWidth), nameWidth);
    return [
      [name, paint("strong", earned), paint("yellow", open), hidden, first ? `  ${first}` : ""],
      ...rest.map((text) => padded("", start) + text),
    ];
  });
  const head = [padded(words.student, nameWidth), ...headings, CHECK_WORDS[lang].failed];
  return [paint("strong", head.join("  ")), ...rows];
}

/** Sentences under a heading, or nothing if there are none. */
export function section(heading: string, sentences: readonly string[], columns: number): Line[] {
  const lines = sentences.flatMap((text) => wrap(text, columns - 2)).map((text) => `  ${text}`);
  return lines.length > 0 ? [paint("strong", heading), ...lines] : [];
}

/** The first few of a list, and how many more it has. */
function withRest(first: string[], total: number, lang: Language): string[] {
  const more = total - first.length;
  return more > 0 ? [...first, REPORT_WORDS[lang].andMore(more)] : first;
}
