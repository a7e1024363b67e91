// Takes dropped files into the class. Nothing that is already there is replaced.

import { buf as crc32 } from "crc-32";
import { INPUT_LIMITS, unpackZips, type InputFile } from "../../../../common/input-files";
import type { Language } from "../../../../common/language";
import { inputProblem } from "../../../../common/input-file-words";
import { uniqueId } from "../../../../games/core/storage/store";
import { findHandIns } from "../../../../classroom/hand-ins/find-hand-ins";
import { freeName } from "../../../../classroom/hand-ins/names";
import { settle, type HandIn } from "../../../../classroom/hand-ins/settle";
import { USUAL_ASSIGNMENT } from "../../../../exercises/assignments";
import { withOutcome } from "../../../../classroom/marking/marked";
import { MAX_HAND_INS, readHandIn } from "../../../../classroom/hand-ins/read-hand-in";
import { troubleInWords } from "../../../../classroom/marking/trouble";
import { REPORT_WORDS } from "../../../../classroom/report/words";
import { put, putWithFiles, work } from "./kept-work";
import { WORK_FORMAT, type HandInRecord } from "./work-format";
import { breathe } from "./workers";

/** What came of a drop: the hand-ins that it held, new or not, or a sentence that says why none. */
export type Intake = { readonly handIns: readonly HandInRecord[] } | { readonly refusal: string };

/** Adds the hand-ins among these files. They then wait to be marked. */
export async function takeIn(
  given: readonly InputFile[],
  lang: Language,
  stop: AbortSignal,
): Promise<Intake> {
  const words = REPORT_WORDS[lang];
  const top = given[0]?.path.split("/")[0] ?? "";
  if (given.length > INPUT_LIMITS.files) {
    return {
      refusal: inputProblem({ code: "tooManyFiles", limit: INPUT_LIMITS.files }, top, lang),
    };
  }
  const files = await unpackZips(given, breathe);
  const read = files.length === 1 && files[0]?.size === 0 ? await files[0].read() : undefined;
  if (read?.ok === false) return { refusal: inputProblem(read.error, top, lang) };
  const sorting = await findHandIns(files, USUAL_ASSIGNMENT.programs);
  const found = settle(sorting);
  const count = found.handIns.length + work.value.handIns.length;
  if (found.handIns.length === 0) return { refusal: words.noHandIn };
  if (count > MAX_HAND_INS) return { refusal: words.tooMany(count) };

  const { settings } = work.value;
  if (!stop.aborted)
    await put({ ...settings, strays: [...new Set([...settings.strays, ...found.strays])] });
  const handIns: HandInRecord[] = [];
  for (const handIn of found.handIns) {
    await breathe();
    const record = await add(handIn, await readHandIn(handIn, sorting, files), stop);
    if (!record) break;
    handIns.push(record);
  }
  return { handIns };
}

async function add(
  handIn: HandIn,
  read: Awaited<ReturnType<typeof readHandIn>>,
  stop: AbortSignal,
): Promise<HandInRecord | undefined> {
  if (stop.aborted) return undefined;
  const files = read.ok ? read.value : {};
  const checksum = Object.values(files).reduce((sum, bytes) => crc32(bytes, sum), 0);
  const { handIns } = work.value;
  const isNamesake = ({ name }: HandInRecord): boolean =>
    name === handIn.name || name.replace(/ \(\d+\)$/, "") === handIn.name;
  const same = handIns.find((other) => other.checksum === checksum && isNamesake(other));
  if (same) return same;
  const record: HandInRecord = {
    ...WORK_FORMAT,
    ...withOutcome(handIn, { judgements: [] }),
    kind: "hand-in",
    id: uniqueId(),
    name: freeName(handIn.name, new Set(handIns.map(({ name }) => name))),
    student: freeName(handIn.student, new Set(handIns.map(({ student }) => student))),
    checksum,
    unread: read.ok ? undefined : troubleInWords(read.error),
  };
  await putWithFiles(record, files);
  return record;
}
