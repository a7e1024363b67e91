// What a pupil has dropped. A new program replaces the last one, and a Readme stays until the next.

import { useMemo, useState } from "preact/hooks";
import { MICROBIT_FORMS } from "../../../../classroom/assignment";
import { isReadme } from "../../../../classroom/hand-ins/file-kinds";
import { MAX_HAND_IN_MEGABYTES, type Contents } from "../../../../classroom/hand-ins/read-hand-in";
import type { Trouble } from "../../../../classroom/marking/trouble";
import { baseName, readAtMost, type InputFile } from "../../../../common/input-files";
import { fail, ok, type Result } from "../../../../common/result";
import { readWork } from "../../exercises/dropped-work";
import { BrowserStore } from "../../storage/browser-store";

/** A pupil's work as it stands. */
export interface PupilsWork {
  /** The last program that was dropped, without its Readme. */
  readonly program?: Contents;
  /** All that is handed in. */
  readonly whole?: Contents;
  /** The names of the files, even before there is a program. */
  readonly names: readonly string[];
  /** How many programs have been dropped. */
  readonly tries: number;
  /** Why the last drop was of no use. */
  readonly trouble?: Trouble;
  /** The Readme that is typed on the page. */
  readonly typed: string;
  type(text: string): void;
  take(files: readonly InputFile[]): Promise<void>;
}

interface Dropped extends Pick<PupilsWork, "program" | "tries" | "trouble"> {
  readonly readmes: Contents;
}

// What is typed outlives a reload, but not the tab: the next pupil at this computer must not find it.
const tab = new BrowserStore(
  () => sessionStorage,
  () => undefined,
);

/** The work on the exercise of this title. */
export function useWork(title: string): PupilsWork {
  const entry = `readme/${title}`;
  const [dropped, setDropped] = useState<Dropped>({ readmes: {}, tries: 0 });
  const [typed, setTyped] = useState(() => {
    const kept = tab.read(entry);
    return kept.ok ? kept.value : "";
  });
  const { program, readmes } = dropped;
  const files = useMemo(() => {
    const written = typed.trim()
      ? { "Readme (typed).txt": new TextEncoder().encode(typed) }
      : undefined;
    const beside = { ...readmes, ...written };
    return program && Object.keys(beside).length === 0 ? program : { ...program, ...beside };
  }, [program, readmes, typed]);
  return {
    ...dropped,
    whole: program && files,
    names: Object.keys(files),
    typed,
    type(text) {
      tab.write(entry, text);
      setTyped(text);
    },
    async take(given) {
      const read = await readDrop(given);
      setDropped((before) =>
        read.ok ? withFiles(before, read.value) : { ...before, trouble: read.error },
      );
    },
  };
}

async function readDrop(given: readonly InputFile[]): Promise<Result<Contents, Trouble>> {
  const [only, ...others] = given;
  if (!only || others.length > 0 || !isReadme(only.path)) {
    return (await readWork(given, MICROBIT_FORMS, true))[0].contents;
  }
  const [file, bytes] = [baseName(only.path), await readAtMost(only, MAX_HAND_IN_MEGABYTES)];
  return bytes.ok
    ? ok({ [file]: bytes.value })
    : fail({ code: "unread", file, problem: bytes.error });
}

function withFiles(before: Dropped, contents: Contents): Dropped {
  const part = (isWanted: (path: string) => boolean): Contents | undefined => {
    const entries = Object.entries(contents).filter(([path]) => isWanted(path));
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  const program = part((path) => !isReadme(path));
  return {
    program: program ?? before.program,
    readmes: part(isReadme) ?? before.readmes,
    tries: before.tries + (program ? 1 : 0),
  };
}
