// What the page does. It goes on while the teacher moves between students, or to another page.

import { unpackZips, type InputFile } from "../../../../common/input-files";
import type { Language } from "../../../../common/language";
import { fail, ok } from "../../../../common/result";
import { USUAL_ASSIGNMENT } from "../../../../exercises/assignments";
import { markAll, unmarked } from "../../../../classroom/marking/mark-all";
import { criteriaOf, programsOf } from "../../../../classroom/marking/marked";
import { readTemplate } from "../../../../classroom/marking/template";
import type { AlikePair } from "../../../../classroom/likeness/alike-pairs";
import { REPORT_WORDS } from "../../../../classroom/report/words";
import { explainRubricProblem } from "../../../../classroom/rubric-words";
import { Watched } from "../../storage/watched";
import { takeIn, type Intake } from "./intake";
import { amend, erase, filesOf, put, work } from "./kept-work";
import type { ClassRecord, HandInRecord } from "./work-format";
import { findAlike, THREADS, threadFor } from "./workers";

/** How many drops are being read. */
export const reading = new Watched(0);

/** Whether a worker could not be loaded, as happens with no network on a first visit. */
export const hasStalled = new Watched(false);

/** The pairs that deserve a look. Undefined until the class is marked and compared. */
export const similar = new Watched<readonly AlikePair[] | undefined>(undefined);

let marking = new AbortController();
let intake = new AbortController();
let isMarking = false;
let compared: readonly unknown[] = [];

/** Whether a hand-in has yet to be marked. */
export function isWaiting({ judgements }: HandInRecord): boolean {
  return judgements.length === 0;
}

/** Takes files in, and starts to mark them. */
export async function addFiles(files: readonly InputFile[], lang: Language): Promise<Intake> {
  reading.set(reading.value + 1);
  const taken = await takeIn(files, lang, intake.signal).finally(() =>
    reading.set(reading.value - 1),
  );
  void markWaiting();
  return taken;
}

/** Marks every hand-in that waits, and those that come meanwhile. */
export async function markWaiting(): Promise<void> {
  if (isMarking) return;
  isMarking = true;
  if (hasStalled.value) compared = [];
  hasStalled.set(false);
  try {
    while (work.value.handIns.some(isWaiting)) await markOnce(work.value.handIns.filter(isWaiting));
    await compare();
  } catch {
    hasStalled.set(true);
  } finally {
    isMarking = false;
  }
  if (!hasStalled.value && work.value.handIns.some(isWaiting)) await markWaiting();
}

async function markOnce(waiting: readonly HandInRecord[]): Promise<void> {
  const text = work.value.settings.rubric?.text;
  const parsed = rubricIn(text);
  if (!parsed.ok) throw new Error(parsed.error.code);
  const rubric = parsed.value;
  for (const { id, unread } of waiting) if (unread) amend(id, unmarked(unread, rubric));
  marking = new AbortController();
  await markAll(
    waiting.filter(({ unread }) => !unread),
    {
      assignment: USUAL_ASSIGNMENT.ref,
      rubric,
      threads: THREADS,
      stop: marking.signal,
      startThread: () => threadFor(USUAL_ASSIGNMENT),
      read: async (handIn) => {
        const files = await filesOf(handIn);
        return files
          ? ok(files)
          : fail({ code: "unread", file: handIn.name, problem: { code: "unreadable" } });
      },
      onOutcome: ({ id }, outcome) => {
        // Another tab may have changed the rubric meanwhile.
        if (work.value.settings.rubric?.text === text)
          amend(id, { trouble: undefined, ...outcome });
      },
    },
  );
}

/** The rubric that a text gives, or the usual one if there is no text. */
function rubricIn(text: string | undefined): ReturnType<typeof USUAL_ASSIGNMENT.parseRubric> {
  return text === undefined ? ok(USUAL_ASSIGNMENT.rubric) : USUAL_ASSIGNMENT.parseRubric(text);
}

/** Compares the programs again, unless they and the starter code are as they were. */
async function compare(): Promise<void> {
  const { handIns, settings } = work.value;
  const programs = programsOf(handIns);
  const template = settings.template?.text;
  const isReady = !handIns.some(isWaiting);
  const now = [isReady, template, ...programs.flatMap(({ name, text }) => [name, text])];
  if (now.length === compared.length && now.every((part, i) => part === compared[i])) return;
  compared = now;
  similar.set(undefined);
  const { starter, solution } = USUAL_ASSIGNMENT;
  const pairs = isReady ? await findAlike({ programs, template, starter, solution }) : undefined;
  if (compared === now) similar.set(pairs);
}

work.watch(() => void compare().catch(() => hasStalled.set(true)));

/** Marks one hand-in again. */
export function markAgain({ id }: HandInRecord): void {
  amend(id, { judgements: [] });
  void markWaiting();
}

/** Marks the class by this rubric, or by the usual one. Gives a sentence if it cannot be used. */
export function setRubric(file: ClassRecord["rubric"], lang: Language): string | undefined {
  const parsed = rubricIn(file?.text);
  if (!parsed.ok)
    return REPORT_WORDS[lang].labelled(file?.name ?? "", explainRubricProblem(parsed.error, lang));
  const { settings, handIns } = work.value;
  const criteria = criteriaOf(USUAL_ASSIGNMENT, parsed.value);
  marking.abort();
  void put(
    { ...settings, rubric: file, criteria, outOf: parsed.value.outOf },
    ...handIns.map((handIn) => ({ ...handIn, judgements: [] })),
  );
  void markWaiting();
  return undefined;
}

/** Takes starter code from these files. Gives a sentence if they hold none. */
export async function setTemplate(
  files: readonly InputFile[],
  lang: Language,
): Promise<string | undefined> {
  const name = files.map(({ path }) => path).join(", ");
  const text = await readTemplate(
    await unpackZips(files),
    USUAL_ASSIGNMENT,
    await threadFor(USUAL_ASSIGNMENT),
  );
  if (text === undefined) return REPORT_WORDS[lang].noTemplate(name);
  await put({ ...work.value.settings, template: { name, text } });
  return undefined;
}

/** Stops all that is under way, and erases the work. */
export async function eraseAll(): Promise<void> {
  intake.abort();
  intake = new AbortController();
  marking.abort();
  await erase();
}
