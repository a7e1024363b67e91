import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Assignment } from "../../../../../classroom/assignment";
import { withAssignment, withScale } from "../../../../../classroom/book/settings";
import { parseOutOf } from "../../../../../classroom/marking/marked";
import { readTemplate } from "../../../../../classroom/marking/template";
import { REPORT_WORDS } from "../../../../../classroom/report/words";
import { formatNumber } from "../../../../../common/format";
import { unpackZips, type InputFile } from "../../../../../common/input-files";
import { unbroken, withoutDirection } from "../../../../../common/typography";
import { go } from "../../../shell/router";
import { ConfirmedButton } from "../../../ui/confirmed-button";
import { Dialog } from "../../../ui/dialog";
import { chosenFiles } from "../../../ui/dropped-files";
import { FileButton } from "../../../ui/file-button";
import { notify } from "../../../ui/notices";
import { addressOf } from "../address";
import { AssignmentField } from "../assignment-field";
import type { ClassProps } from "../class/props";
import { changeClass, OWN, removeClass } from "../kept/books";
import { NameInput } from "../name-input";
import { WORDS } from "../words";
import { threadFor } from "../workers";
import { RubricForm } from "./rubric-form";
import { SETTINGS_WORDS } from "./words";

/** A class's name, assignment, scale, rubric and starter code. */
export function SettingsView(props: ClassProps): VNode {
  const { open, lang } = props;
  const words = SETTINGS_WORDS[lang];
  const { id, book } = open;
  const remove = (): void => {
    removeClass(id);
    go(addressOf());
  };
  return (
    <>
      <div class="panel stack">
        <NameAndScale {...props} />
        <AssignmentSetting {...props} />
      </div>
      <RubricForm key={JSON.stringify(book.assignment)} {...props} />
      <Template {...props} />
      {id !== OWN && (
        <div>
          <ConfirmedButton
            lang={lang}
            label={words.removeClass}
            warning={words.removing(book.name)}
            onConfirmed={remove}
          />
        </div>
      )}
    </>
  );
}

/** A scale is taken once it is whole: on the way to 10 or to nothing, 1 would be sound. */
function NameAndScale({ open: { id, book }, lang }: ClassProps): VNode {
  const [typed, setTyped] = useState<{ name?: string; outOf?: string }>({});
  const isWrong = typed.outOf !== undefined && parseOutOf(typed.outOf) === undefined;
  function setName(text: string): void {
    setTyped({ ...typed, name: text });
    const name = withoutDirection(text).trim();
    if (name) changeClass(id, (now) => ({ ...now, name }));
  }
  function setOutOf(text: string): void {
    const outOf = parseOutOf(text);
    if (outOf !== undefined) changeClass(id, (now) => withScale(now, outOf));
  }
  return (
    <>
      <div class="row check-fields">
        {id !== OWN && (
          <NameInput
            label={WORDS[lang].className}
            value={typed.name ?? book.name}
            onInput={setName}
          />
        )}
        <label class="field check-scale">
          {SETTINGS_WORDS[lang].outOf}
          <input
            inputMode="decimal"
            size={6}
            aria-invalid={isWrong}
            value={typed.outOf ?? formatNumber(book.outOf, lang)}
            onInput={({ currentTarget }) => setTyped({ ...typed, outOf: currentTarget.value })}
            onChange={({ currentTarget }) => setOutOf(currentTarget.value)}
          />
        </label>
      </div>
      {isWrong && (
        <p class="note bad" role="alert">
          {REPORT_WORDS[lang].badOutOf}
        </p>
      )}
    </>
  );
}

function AssignmentSetting({ open: { id, assignment }, lang }: ClassProps): VNode {
  const words = SETTINGS_WORDS[lang];
  const [asked, setAsked] = useState<Assignment>();
  const close = (): void => setAsked(undefined);
  const change = (to: Assignment): void => {
    close();
    changeClass(id, (book) => withAssignment(book, to));
  };
  return (
    <>
      <AssignmentField
        lang={lang}
        chosen={asked ?? assignment}
        programs={assignment.programs}
        onChoice={setAsked}
      />
      {asked && (
        <Dialog title={words.changeAssignment} onClose={close}>
          <p>
            {unbroken(words.changing(asked.label[lang]))}{" "}
            {asked.ref.name !== assignment.ref.name && words.losing}
          </p>
          <div class="row">
            <button class="button primary" onClick={() => change(asked)}>
              {words.changeAssignment}
            </button>
            <button class="button" onClick={close}>
              {WORDS[lang].cancel}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function Template({ open: { id, book, assignment }, lang }: ClassProps): VNode {
  const words = SETTINGS_WORDS[lang];
  async function take(files: readonly InputFile[]): Promise<void> {
    const name = files.map(({ path }) => path).join(", ");
    const text = await readTemplate(
      await unpackZips(files),
      assignment,
      await threadFor(assignment),
    );
    if (text === undefined) notify((other) => REPORT_WORDS[other].noTemplate(name));
    else changeClass(id, (now) => ({ ...now, template: { name, text } }));
  }
  const stalled = (): void => notify((other) => WORDS[other].stalled);
  return (
    <section class="panel">
      <h2>
        {words.template} <small class="soft">{book.template?.name ?? words.noTemplate}</small>
      </h2>
      <p class="soft">{words.templateHelp}</p>
      <div class="row">
        <FileButton onFiles={(files) => void take(chosenFiles(files)).catch(stalled)}>
          {words.choose}
        </FileButton>
        {book.template && (
          <button
            class="button"
            onClick={() => changeClass(id, (now) => ({ ...now, template: undefined }))}
          >
            {words.forget}
          </button>
        )}
      </div>
    </section>
  );
}
