import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { giveBack, MOODLE_FILES } from "../../../../../classroom/moodle/give-back";
import { moodleNotes, worksheetProblem } from "../../../../../classroom/moodle/words";
import { readWorksheet, type Worksheet } from "../../../../../classroom/moodle/worksheet";
import type { InputFile } from "../../../../../common/input-files";
import { unbroken } from "../../../../../common/typography";
import { Dialog } from "../../../ui/dialog";
import { download } from "../../../ui/download";
import { chosenFiles } from "../../../ui/dropped-files";
import { FileButton } from "../../../ui/file-button";
import { Icon } from "../../../ui/icon";
import { readText, type Wording } from "../read-text";
import type { ClassProps } from "./props";
import { CLASS_WORDS } from "./words";

/** Takes Moodle's grading worksheet, and gives it back filled in, with a zip of feedback. */
export function MoodleDialog({ marked, lang, onClose }: ClassProps & { onClose(): void }): VNode {
  const words = CLASS_WORDS[lang];
  const [{ worksheet, problem }, setRead] = useState<Read>({});
  const given = worksheet && giveBack(worksheet, marked, lang);
  return (
    <Dialog title={words.moodle} class="check-dialog" onClose={onClose}>
      <p>{unbroken(words.moodleHow)}</p>
      <div>
        <FileButton
          class={given ? "button" : "button primary"}
          onFiles={(files) => void read(chosenFiles(files)).then(setRead)}
        >
          <Icon name="open" /> {words.chooseWorksheet}
        </FileButton>
      </div>
      {problem && (
        <p class="note bad" role="alert">
          {problem(lang)}
        </p>
      )}
      {given && (
        <>
          <p role="status">
            {words.moodleReady(
              worksheet.participants.length - given.students.onlyInWorksheet.length,
            )}
          </p>
          {moodleNotes(given.students, lang).map((note) => (
            <p class="note warn">{unbroken(note)}</p>
          ))}
          <div class="row">
            <button
              class="button primary"
              onClick={() => download(MOODLE_FILES.worksheet, given.worksheet, "text/csv")}
            >
              <Icon name="download" /> {words.worksheet}
            </button>
            <button
              class="button primary"
              onClick={() =>
                download(
                  MOODLE_FILES.feedback,
                  new Blob([given.feedback.slice()], { type: "application/zip" }),
                )
              }
            >
              <Icon name="download" /> {words.feedback}
            </button>
          </div>
        </>
      )}
    </Dialog>
  );
}

interface Read {
  readonly worksheet?: Worksheet;
  readonly problem?: Wording;
}

async function read([file]: InputFile[]): Promise<Read> {
  if (!file) return {};
  const text = await readText(file);
  if (typeof text !== "string") return { problem: text };
  const worksheet = readWorksheet(text);
  return worksheet.ok
    ? { worksheet: worksheet.value }
    : { problem: (lang) => worksheetProblem(worksheet.error, file.path, lang) };
}
