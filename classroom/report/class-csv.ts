import { makeCsv, startsWithHeader, type Cell } from "../../common/csv";
import { LANGUAGES, type Language } from "../../common/language";
import { markFor, verdictOn, type MarkedClass } from "../marking/marked";
import { VERDICT_NAMES } from "../verdict-words";
import { hasMark, likenessText, classNotesOn, studentsIn } from "./summary";
import { REPORT_WORDS } from "./words";

/** Teachers' spreadsheets may look the first column up by the name that it was released with. */
const NAME_COLUMN = { en: "Student", fr: "Élève" };

/** The class as a CSV file: a row for each hand-in, with its mark and every verdict. */
export function makeClassCsv(marked: MarkedClass, lang: Language): string {
  const words = REPORT_WORDS[lang];
  const ids = marked.criteria.map(({ id }) => id);
  const header = [
    ...firstColumns(lang),
    ...marked.criteria.map(({ title }) => title[lang]),
    ...[words.likeness, words.notes, words.comment, words.handIn],
  ];
  const rows = marked.handIns.map((handIn): Cell[] => {
    const { mark, outOf, review, blocked } = markFor(handIn, marked);
    return [
      ...[handIn.student, hasMark(handIn) ? mark : undefined, outOf, review, blocked],
      ...ids.map((id) => VERDICT_NAMES[lang][verdictOn(handIn, id)]),
      closestTo(handIn.name, marked, lang),
      classNotesOn(handIn, lang).join(" "),
      handIn.comment,
      handIn.name,
    ];
  });
  return makeCsv([header, ...rows], lang);
}

/** Whether a text is such a file, in either language, even after a spreadsheet has saved it. */
export function isClassCsv(text: string): boolean {
  return LANGUAGES.some((lang) => startsWithHeader(text, firstColumns(lang)));
}

function firstColumns(lang: Language): string[] {
  const { mark, outOf, review, blocked } = REPORT_WORDS[lang];
  return [NAME_COLUMN[lang], mark, outOf, review, blocked];
}

/** The student whose program is the most like this one, if any is listed. */
function closestTo(name: string, marked: MarkedClass, lang: Language): string | undefined {
  const pair = marked.similar.find(
    ({ a, b, isSolution }) => a === name || (b === name && !isSolution),
  );
  if (!pair) return undefined;
  const other = studentsIn(pair, marked, lang)[pair.a === name ? 1 : 0];
  return `${other} (${likenessText(pair.likeness, lang)})`;
}
