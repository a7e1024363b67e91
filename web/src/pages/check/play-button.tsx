import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../../../../common/language";
import { inputProblem } from "../../../../common/input-file-words";
import type { Contents } from "../../../../classroom/hand-ins/read-hand-in";
import { ProgramPlayer } from "../../microbit/program-player";
import { notify } from "../../ui/notices";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { filesOf } from "./kept-work";
import type { HandInRecord } from "./work-format";
import { WORDS } from "./words";

/** Opens a hand-in on a drawn board, for the teacher to try by hand. */
export function PlayButton({ handIn, lang }: { handIn: HandInRecord; lang: Language }): VNode {
  const [files, setFiles] = useState<Contents>();
  const open = async (): Promise<void> => {
    const kept = await filesOf(handIn);
    if (kept) setFiles(kept);
    else notify(inputProblem({ code: "unreadable" }, handIn.name, lang));
  };
  return (
    <>
      <button class="button" onClick={() => void open()}>
        <Icon name="play" /> {WORDS[lang].play}
      </button>
      {files && (
        <Dialog title={handIn.student} onClose={() => setFiles(undefined)}>
          <ProgramPlayer files={files} seed="1" lang={lang} />
        </Dialog>
      )}
    </>
  );
}
