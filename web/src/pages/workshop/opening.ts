// Where a program comes from: the shelf, a link or a file.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { stemOf, type InputFile } from "../../../../common/input-files";
import type { Result } from "../../../../common/result";
import { decodeExactly } from "../../../../common/text";
import { captionIn } from "../../../../games/core/levels/words";
import { textOf } from "./text-file";
import { refuse, type Refusal } from "../../engine/refusal";
import { carriedBytes, FILE_KEY } from "../../shell/address";
import { currentLanguage } from "../../shell/preferences";
import { go, replaceAddress } from "../../shell/router";
import { SITE_WORDS } from "../../shell/words";
import { Shelf } from "../../storage/shelf";
import { store } from "../../storage/store";
import { useWatched } from "../../storage/watched";
import { notify } from "../../ui/notices";
import { Draft, modeOf, shelve, type Mode } from "./draft";
import { addressOf, EXERCISE_PLACE, placeOf, type Place } from "./places";
import {
  makeProgramFile,
  MAX_NAME,
  parseProgramFile,
  PROGRAM_FORMAT,
  type ProgramFile,
  type PupilProgram,
} from "./program-format";
import { WORKSHOP_WORDS } from "./words";

/** The visitor's programs. */
export const PROGRAMS = new Shelf(store, "programs", PROGRAM_FORMAT);

const LINKED = "program.py";

// A pupil goes on to the next task in the mode of the last one.
let lastMode: Mode | undefined;

/** The address that opens one of the visitor's programs. */
export function keptAddress(place: string, id: string | undefined): string {
  return addressOf(place, { program: id });
}

/** The address that carries a whole program. */
export function linkAddress(program: PupilProgram): string {
  return addressOf(
    program.place,
    {},
    { [LINKED]: new TextEncoder().encode(makeProgramFile(program)) },
  );
}

/** The draft of a page. The address follows it, so that a reload finds this tab's own program. */
export function useDraft(place: Place, query: URLSearchParams): Draft {
  const draft = useMemo(() => firstDraft(place, query), [place]);
  lastMode = modeOf(useWatched(draft.program));
  const first = useMemo(() => draft.openings, [draft]);
  useLayoutEffect(() => {
    // An address that carries a program stays until something is done.
    if (draft.id !== undefined || draft.openings !== first)
      replaceAddress(keptAddress(place.id, draft.id));
  }, [draft.id, draft.openings]);
  return draft;
}

function firstDraft(place: Place, query: URLSearchParams): Draft {
  const all = PROGRAMS.list();
  const latest =
    all.find(({ thing }) => thing.place === place.id) ?? (lastMode ? undefined : all[0]);
  const title = (): string => captionIn(place.task.title, currentLanguage()).slice(0, MAX_NAME);
  const warn = (about: "copied" | "damaged"): void => notify((lang) => WORKSHOP_WORDS[lang][about]);
  const draft = new Draft(
    place,
    { shelf: PROGRAMS, title, warn },
    latest ? modeOf(latest.thing) : (lastMode ?? "blocks"),
  );

  const kept = PROGRAMS.find(query.get("program") ?? "");
  if (kept?.thing.place === place.id) draft.open(kept.thing, kept);
  const carried = query.get(FILE_KEY + LINKED);
  if (carried === null) return draft;
  const linked = readLinked(carried);
  if (linked.ok) draft.receive(programIn(linked.value, title(), place.id));
  else notify((lang) => linked.error.message[lang]);
  return draft;
}

/** Keeps a file's program, and goes to it. One that names no place of ours is taken to be for `here`. */
export async function openFile(file: InputFile, here?: Place): Promise<void> {
  const opened = await readFile(file);
  if (!opened.ok) return notify((lang) => opened.error.message[lang]);
  const place = placeFor(opened.value.place ?? "", here);
  if (!place) return notify((lang) => WORKSHOP_WORDS[lang].noPlace(file.path));
  go(keptAddress(place, shelve(PROGRAMS, programIn(opened.value, stemOf(file.path), place)).id));
  if (opened.value.hasLostBlocks) notify((lang) => WORKSHOP_WORDS[lang].lostBlocks);
}

/** An exercise takes any file, as a teacher who mends an exercise changes its id. */
function placeFor(named: string, here: Place | undefined): string | undefined {
  if (here?.check !== undefined) return here.id;
  if (named.startsWith(`${EXERCISE_PLACE}?`)) return named;
  const own = placeOf(named);
  return own.ok ? own.value.id : here?.id;
}

async function readFile(file: InputFile): Promise<Result<ProgramFile, Refusal>> {
  if (!/\.(py|txt)$/i.test(file.path))
    return refuse("notPython", (lang) => WORKSHOP_WORDS[lang].notPython(file.path));
  const text = await textOf(file);
  return text.ok ? parsed(text.value) : text;
}

function readLinked(carried: string): Result<ProgramFile, Refusal> {
  const bytes = carriedBytes(carried);
  const text = bytes && decodeExactly(bytes, LINKED);
  return text?.ok ? parsed(text.value) : refuse("cut", (lang) => SITE_WORDS[lang].cutShort);
}

function parsed(text: string): Result<ProgramFile, Refusal> {
  const file = parseProgramFile(text);
  return file.ok ? file : refuse("newer", (lang) => WORKSHOP_WORDS[lang].newer);
}

function programIn(
  { name, pupil, source, blocks }: ProgramFile,
  untitled: string,
  place: string,
): PupilProgram {
  const title = [name ?? untitled, pupil && `(${pupil})`].join(" ").trim();
  return { name: title.slice(0, MAX_NAME), place, source, ...(blocks && { blocks }) };
}
