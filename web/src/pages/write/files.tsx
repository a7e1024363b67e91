import type { VNode } from "preact";
import { formatTime } from "../../../../common/format";
import { inputProblem } from "../../../../common/input-file-words";
import { readAtMost } from "../../../../common/input-files";
import type { Language } from "../../../../common/language";
import { decodeExactly } from "../../../../common/text";
import { HandIn } from "../../exercises/hand-in";
import { Dialog } from "../../ui/dialog";
import { chosenFiles } from "../../ui/dropped-files";
import { FileButton } from "../../ui/file-button";
import { Icon } from "../../ui/icon";
import { notify } from "../../ui/notices";
import { useMemo } from "preact/hooks";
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

  async function read(files: File[]): Promise<void> {
    const [file] = chosenFiles(files);
    if (!file) return;
    const bytes = await readAtMost(file, 1);
    if (!bytes.ok) return notify((one) => inputProblem(bytes.error, file.path, one));
    const text = decodeExactly(bytes.value, file.path);
    if (text.ok) open(text.value.replace(/\r\n?/g, "\n"));
    else notify((one) => WORDS[one].files.notUtf8(file.path));
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      <HandIn contents={contents} lang={lang} />
      <p class="soft">{words.kept}</p>
      <div class="choices">
        <FileButton accept=".py" onFiles={(files) => void read(files)}>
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
