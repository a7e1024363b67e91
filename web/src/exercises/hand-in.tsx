import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Contents } from "../../../classroom/hand-ins/read-hand-in";
import type { Language } from "../../../common/language";
import { download } from "../ui/download";
import { Icon } from "../ui/icon";
import { unbroken } from "../ui/typography";
import { plainName } from "./file-names";
import { signedFile } from "./signed-file";
import { EXERCISE_WORDS } from "./words";

/** Asks a pupil's name, and gives all of their work as one file that bears it. */
export function HandIn({ contents, lang }: { contents: Contents; lang: Language }): VNode {
  const words = EXERCISE_WORDS[lang].handIn;
  const [pupil, setPupil] = useState("");
  const [given, setGiven] = useState<{ file: File; contents: Contents; isShared: boolean }>();
  const [isNameless, setNameless] = useState(false);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const hasName = /\p{L}/u.test(plainName(pupil));
    setNameless(!hasName);
    if (!hasName) return;
    const file = signedFile(pupil, contents);
    const isShared = await share(file);
    if (!isShared) download(file.name, file);
    setGiven({ file, contents, isShared });
  }

  const file = given?.contents === contents ? given.file : undefined;
  return (
    <form class="panel stack" onSubmit={(event) => void submit(event)}>
      <h2>{words.title}</h2>
      <div class="exercise-sign">
        <label class="field">
          {words.name}
          <input
            value={pupil}
            autocomplete="off"
            autocapitalize="words"
            aria-invalid={isNameless}
            onInput={({ currentTarget }) => setPupil(currentTarget.value)}
          />
        </label>
        <button class="button primary">
          <Icon name="download" /> {words.button}
        </button>
      </div>
      <div role="status">
        {isNameless && <p class="note warn">{words.nameless}</p>}
        {file && !isNameless && (
          <div class="note good row">
            {unbroken(given?.isShared ? words.shared(file.name) : words.saved(file.name))}
            {given?.isShared && (
              <button type="button" class="button" onClick={() => download(file.name, file)}>
                {words.save}
              </button>
            )}
          </div>
        )}
      </div>
    </form>
  );
}

/** Opens a tablet's share sheet, and says whether it did. On a computer, a file is expected. */
async function share(file: File): Promise<boolean> {
  const data = { files: [file] };
  if (!matchMedia("(pointer: coarse)").matches || !navigator.canShare?.(data)) return false;
  return navigator.share(data).then(
    () => true,
    // Chrome shares only some kinds of file, and says so too late. A sheet that was closed had opened.
    (error: Error) => error.name === "AbortError",
  );
}
