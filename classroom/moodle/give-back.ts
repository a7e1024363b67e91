// Gives a class's marks back to Moodle: its worksheet filled in, and a zip of feedback.

import { strToU8, zipSync } from "fflate";
import { plainCell } from "../../common/csv";
import { formatNumber } from "../../common/format";
import type { Language } from "../../common/language";
import { wordsOf } from "../hand-ins/names";
import { markFor, type MarkedClass, type MarkedHandIn } from "../marking/marked";
import { makeClassReport } from "../report/class-report";
import { hasMark } from "../report/summary";
import { writeWorksheet, type Filling, type Participant, type Worksheet } from "./worksheet";

/** The names of the two files to upload. */
export const MOODLE_FILES = {
  worksheet: "marks-for-moodle.csv",
  feedback: "feedback-for-moodle.zip",
};

/** What Moodle calls each student's page. */
const SHEET = "feedback.html";

/** The two files, and the students whom a teacher should know about. */
export interface ForMoodle {
  readonly worksheet: string;
  readonly feedback: Uint8Array;
  readonly students: {
    readonly onlyInWorksheet: readonly string[];
    readonly onlyInClass: readonly string[];
    /** In both, with no mark: their cell stays as it was. */
    readonly notMarked: readonly string[];
    /** Given a mark that leaves out points still to review. */
    readonly toReview: readonly string[];
  };
}

/** Fills in the worksheet, with marks brought to its maximum, and writes each student's own sheet. */
export function giveBack(worksheet: Worksheet, marked: MarkedClass, lang: Language): ForMoodle {
  const { participants } = worksheet;
  const owners = ownersOf(participants, marked.handIns);
  const found = marked.handIns.filter((handIn) => [...owners.values()].includes(handIn));
  const namesOf = (some: readonly MarkedHandIn[]): string[] => some.map(({ student }) => student);

  function fillingFor(participant: Participant): Filling {
    const handIn = owners.get(participant);
    if (!handIn) return {};
    const { mark } = markFor(handIn, { ...marked, outOf: participant.maximum ?? marked.outOf });
    // Moodle reads a comment as HTML.
    const comment = handIn.comment?.trim().replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    return {
      grade: hasMark(handIn) ? formatNumber(mark, worksheet.lang) : undefined,
      comment: comment ? plainCell(comment.replace(/\r?\n/g, "<br>")) : undefined,
    };
  }

  const sheets = [...owners].map(([participant, handIn]) => {
    const { name, id } = handIn.moodle ?? participant;
    const page = makeClassReport({ ...marked, handIns: [handIn], similar: [], strays: [] }, lang);
    return [`${name.replace(/[/\\]/g, "")}_${id}_assignsubmission_file/${SHEET}`, strToU8(page)];
  });
  return {
    worksheet: writeWorksheet(worksheet, fillingFor),
    feedback: zipSync(Object.fromEntries(sheets)),
    students: {
      onlyInWorksheet: participants.flatMap((one) => (owners.has(one) ? [] : one.name)),
      onlyInClass: namesOf(marked.handIns.filter((handIn) => !found.includes(handIn))),
      notMarked: namesOf(found.filter((handIn) => !hasMark(handIn))),
      toReview: namesOf(found.filter((one) => hasMark(one) && markFor(one, marked).review > 0)),
    },
  };
}

/**
 * Each line's hand-in. Moodle's number must come with the same name, as a group's number can be
 * some student's. Work from elsewhere goes by a name that only one line has. No doubt is settled.
 */
function ownersOf(
  participants: readonly Participant[],
  handIns: readonly MarkedHandIn[],
): Map<Participant, MarkedHandIn> {
  const lines = participants.map((line) => ({
    line,
    name: wordsOf(line.name),
    group: wordsOf(line.group ?? ""),
  }));
  const claims = handIns.flatMap((handIn) => {
    const name = wordsOf(handIn.moodle?.name ?? handIn.student);
    const namesakes = lines.filter((one) => one.name === name);
    const own = handIn.moodle
      ? namesakes.filter(({ line }) => line.id === handIn.moodle?.id)
      : namesakes;
    const found = own.length === 1 ? own : lines.filter(({ group }) => group === name);
    return name ? found.map(({ line }) => [line, handIn] as const) : [];
  });
  return new Map(
    claims.filter(([line]) => claims.filter(([other]) => other === line).length === 1),
  );
}

/** Whether a file, read as text, is such a zip of feedback, with or without students. */
export function isFeedbackZip(text: string): boolean {
  const names = text.match(/_assignsubmission_file\/.{0,13}/gs);
  return names ? names.every((name) => name.endsWith(SHEET)) : text.startsWith("PK\x05\x06");
}
