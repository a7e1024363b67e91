// The grading worksheet that a teacher downloads from Moodle. It is filled in and never made anew:
// an identifier in the wrong language's form would give a mark to another student.

import { parse } from "csv-parse/browser/esm/sync";
import { stringify } from "csv-stringify/browser/esm/sync";
import { LANGUAGES, type Language } from "../../common/language";
import { fail, ok, type Result } from "../../common/result";
import { fold } from "../../common/vocabulary";

/** The headers, as `fold` leaves them. Moodle needs the first three. */
const HEADERS = {
  en: {
    id: "identifier",
    grade: "grade",
    modified: "last modified (grade)",
    name: "full name",
    group: "group",
    maximum: "maximum grade",
    scale: "scale",
  },
  fr: {
    id: "identifiant",
    grade: "note",
    modified: "derniere modification (note)",
    name: "nom complet",
    group: "groupe",
    maximum: "note maximale",
    scale: "bareme",
  },
};
const COMMENTS = /feedback|commentaires/;
const DELIMITERS = [",", ";", "\t"];
const LINE_ENDS = ["\r\n", "\n", "\r"];

/** One student's line. */
export interface Participant {
  /** The number in the identifier. */
  readonly id: string;
  /** Under anonymous marking, the word of the identifier, which Moodle's folders bear too. */
  readonly name: string;
  readonly group?: string;
  readonly maximum?: number;
  readonly cells: readonly string[];
}

/** A worksheet that has been read. */
export interface Worksheet {
  /** Moodle's language, which the decimals must follow. */
  readonly lang: Language;
  readonly delimiter: string;
  readonly header: readonly string[];
  readonly participants: readonly Participant[];
}

/** Why a file cannot be filled in. */
export type WorksheetProblem =
  | { readonly code: "notAWorksheet" | "notPoints" }
  | { readonly code: "badRow"; readonly row: number };

/** What to write on a line. What is left out stays as it is: an empty comment would erase one. */
export interface Filling {
  readonly grade?: string;
  readonly comment?: string;
}

/** Reads a worksheet in English or French, also after a spreadsheet has saved it. */
export function readWorksheet(text: string): Result<Worksheet, WorksheetProblem> {
  for (const delimiter of DELIMITERS) {
    const [header = [], ...rows] = rowsOf(text, delimiter);
    const columns = header.map(fold);
    const lang = LANGUAGES.find((one) => {
      const { id, grade, modified } = HEADERS[one];
      return [id, grade, modified].every((name) => columns.includes(name));
    });
    if (!lang) continue;
    if (columns.includes(HEADERS[lang].scale)) return fail({ code: "notPoints" });
    const participants: Participant[] = [];
    for (const [index, cells] of rows.entries()) {
      if (cells.every((cell) => cell.trim() === "")) continue;
      const participant = participantOf(cells, columns, lang);
      if (!participant) return fail({ code: "badRow", row: index + 2 });
      participants.push(participant);
    }
    return ok({ lang, delimiter, header, participants });
  }
  return fail({ code: "notAWorksheet" });
}

function rowsOf(text: string, delimiter: string): string[][] {
  try {
    return parse(text.replace(/^\ufeff/, ""), {
      delimiter,
      record_delimiter: LINE_ENDS,
      relax_column_count: true,
    });
  } catch {
    return [];
  }
}

function participantOf(
  cells: string[],
  columns: string[],
  lang: Language,
): Participant | undefined {
  const cell = (column: keyof typeof HEADERS.en): string | undefined =>
    cells[columns.indexOf(HEADERS[lang][column])];
  const [, word = "", id] = /^(\D*?)\s*(\d+)$/.exec(cell("id")?.trim() ?? "") ?? [];
  // "1,000.00" in English, and "1 000,00" in French.
  const thousands = lang === "fr" ? /\s/g : /\s|,(?=\d{3})/g;
  const written = cell("maximum")?.replace(thousands, "").replace(",", ".");
  const maximum = written === undefined ? undefined : Number(written);
  const isSound =
    id &&
    cells.length === columns.length &&
    (maximum === undefined || (maximum > 0 && maximum < Infinity));
  return isSound
    ? { id, name: cell("name") || word, group: cell("group"), maximum, cells }
    : undefined;
}

/** The worksheet's text, with nothing changed but these marks and comments. */
export function writeWorksheet(
  { lang, delimiter, header, participants }: Worksheet,
  fillingFor: (participant: Participant) => Filling,
): string {
  const gradeAt = header.map(fold).indexOf(HEADERS[lang].grade);
  const commentAt = header.map(fold).findIndex((name) => COMMENTS.test(name));
  const rows = participants.map((participant) => {
    const { grade, comment } = fillingFor(participant);
    return participant.cells.map(
      (old, i) => (i === gradeAt ? grade : i === commentAt ? comment : old) ?? old,
    );
  });
  return stringify([header, ...rows], { delimiter, bom: true });
}
