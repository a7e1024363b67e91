import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { formatTime } from "../../../../common/format";
import type { Language } from "../../../../common/language";
import { PROGRAM_FILES } from "../workshop/text-file";
import { HandIn } from "../../exercises/hand-in";
import { Dialog } from "../../ui/dialog";
import { chosenFiles } from "../../ui/dropped-files";
import { FileButton } from "../../ui/file-button";
import { Icon } from "../../ui/icon";
import { KeptNote } from "../../ui/notices";
import type { KeptSource } from "./kept-source";
import { WORDS } from "./words";

interface FilesProps {
  readonly kept: KeptSource;
  readonly starter: string;
  readonly lang: Language;
  onClose(): void;
}

/** Hands the file in, or turns to another: one from the disk, the starter, or an earlier one. */
export function Files({ kept, starter, lang, onClose }: FilesProps): VNode {
  const words = WORDS[lang].files;
  const contents = useMemo(
    () => ({ "main.py": new TextEncoder().encode(kept.source) }),
    [kept.source],
  );
  function open(source: string): void {
    kept.open(source);
    onClose();
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      <HandIn contents={contents} lang={lang} />
      <KeptNote text={words.kept} lang={lang} />
      <div class="choices">
        <FileButton
          accept={PROGRAM_FILES}
          onFiles={(files) => {
            onClose();
            void kept.openFile(chosenFiles(files));
          }}
        >
          <Icon name="open" /> {words.open}
        </FileButton>
        <button class="button" onClick={() => open(starter)}>
          <Icon name="again" /> {words.again}
        </button>
        {kept.others.map(({ id, thing, modified }) => (
          <button key={id} class="button" onClick={() => open(thing.source)}>
            <Icon name="undo" /> {words.earlier(formatTime(modified))}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
