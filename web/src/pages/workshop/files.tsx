// The ways for a program to come and go.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { InputFile } from "../../../../common/input-files";
import type { Language } from "../../../../common/language";
import { NAME_SETTING } from "../../../../games/core/player-name";
import { PROGRAM_FILES } from "./text-file";
import { prefer, preferences } from "../../shell/preferences";
import { Dialog } from "../../ui/dialog";
import { download } from "../../ui/download";
import { useDrops } from "../../ui/drop-zone";
import { chosenFiles } from "../../ui/dropped-files";
import { FileButton } from "../../ui/file-button";
import { Icon, type IconName } from "../../ui/icon";
import { ShareLink } from "../../ui/share-link";
import { unbroken } from "../../ui/typography";
import { modeOf, type Draft } from "./draft";
import { MyPrograms } from "./my-programs";
import { linkAddress, openFile } from "./opening";
import { fileNameOf, makeProgramFile, MAX_NAME } from "./program-format";
import { WORKSHOP_WORDS } from "./words";

interface FilesProps {
  readonly draft: Draft;
  readonly lang: Language;
}

const PYTHON = "text/x-python";

/** The buttons that name, keep, open, share and hand in a program, and their dialogs. */
export function Files({ draft, lang }: FilesProps): VNode {
  const words = WORKSHOP_WORDS[lang];
  const program = draft.program.value;
  const [shown, show] = useState<"menu" | "link" | "handIn">();
  const close = (): void => show(undefined);
  const choice = (icon: IconName, label: string, use: () => void): VNode => (
    <button class="button" onClick={use}>
      <Icon name={icon} />
      {label}
    </button>
  );
  function open([file]: InputFile[]): void {
    if (file) void openFile(file, draft.place).then(close);
  }
  useDrops(open);
  function startAgain(): void {
    draft.startAgain(modeOf(program));
    close();
  }

  return (
    <div class="workshop-files">
      <button class="button quiet" onClick={() => show("menu")}>
        <Icon name="open" />
        <span class="workshop-label">{words.programs}</span>
      </button>
      <button class="button quiet" onClick={() => show("handIn")}>
        <Icon name="download" />
        <span class="workshop-label">{words.handIn}</span>
      </button>
      {shown === "menu" && (
        <Dialog key="menu" title={words.programs} onClose={close}>
          <label class="field">
            {words.programName}
            <input
              value={program.name}
              maxLength={MAX_NAME}
              onInput={({ currentTarget }) => draft.rename(currentTarget.value)}
            />
          </label>
          <div class="choices">
            {choice("plus", words.newProgram, startAgain)}
            <FileButton accept={PROGRAM_FILES} onFiles={(files) => open(chosenFiles(files))}>
              <Icon name="open" />
              {words.openFile}
            </FileButton>
            {choice("download", words.download, () =>
              download(fileNameOf(program.name), makeProgramFile(program), PYTHON),
            )}
            {choice("share", words.share, () => show("link"))}
          </div>
          <MyPrograms {...{ draft, lang }} />
        </Dialog>
      )}
      {shown === "link" && (
        <Dialog key="link" title={words.share} onClose={close}>
          <p>{words.shareNote}</p>
          <ShareLink address={linkAddress(program)} />
        </Dialog>
      )}
      {shown === "handIn" && <HandIn {...{ draft, lang, close }} />}
    </div>
  );
}

function HandIn({ draft, lang, close }: FilesProps & { close(): void }): VNode {
  const words = WORKSHOP_WORDS[lang];
  const [name, setName] = useState(preferences.value.name ?? "");
  const [saved, setSaved] = useState<string>();
  function handIn(event: Event): void {
    event.preventDefault();
    const pupil = name.trim().normalize("NFC");
    prefer({ name: pupil });
    download(fileNameOf(pupil), makeProgramFile(draft.program.value, pupil), PYTHON);
    setSaved(fileNameOf(pupil));
  }
  return (
    <Dialog title={words.handIn} onClose={close}>
      <form class="stack" onSubmit={handIn}>
        <label class="field">
          {words.yourName}
          <input
            autofocus
            required
            pattern=".*\p{L}.*"
            maxLength={NAME_SETTING.maxLength}
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
        <button class="button primary">
          <Icon name="download" />
          {words.getFile}
        </button>
        <p role="status" class={saved && "note good"}>
          {saved && unbroken(words.giveFile(saved))}
        </p>
      </form>
    </Dialog>
  );
}
