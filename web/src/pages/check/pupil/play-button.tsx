import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MICROBIT_FORMS } from "../../../../../classroom/assignment";
import { readWork, type Work } from "../../../../../classroom/book/entries";
import type { Contents } from "../../../../../classroom/hand-ins/read-hand-in";
import { troubleInWords } from "../../../../../classroom/marking/trouble";
import type { Language } from "../../../../../common/language";
import { ProgramPlayer } from "../../../microbit/program-player";
import { Dialog } from "../../../ui/dialog";
import { Icon } from "../../../ui/icon";
import { notify } from "../../../ui/notices";
import { bytesOf, type OpenClass } from "../kept/books";
import { PUPIL_WORDS } from "./words";

/** Opens a program for the micro:bit on a drawn board, for the teacher to try by hand. */
export function PlayButton({
  open,
  work,
  lang,
}: {
  open: OpenClass;
  work: Work;
  lang: Language;
}): VNode | null {
  const [files, setFiles] = useState<Contents>();
  if (work.handIn.problem || open.assignment.programs !== MICROBIT_FORMS) return null;
  const play = async (): Promise<void> => {
    const read = await readWork(work, bytesOf(open.id));
    if (read.ok) setFiles(read.value);
    else notify((other) => troubleInWords(read.error)[other]);
  };
  return (
    <>
      <button class="button" onClick={() => void play()}>
        <Icon name="play" /> {PUPIL_WORDS[lang].play}
      </button>
      {files && (
        <Dialog title={work.handIn.student} onClose={() => setFiles(undefined)}>
          <ProgramPlayer files={files} seed="1" lang={lang} />
        </Dialog>
      )}
    </>
  );
}
