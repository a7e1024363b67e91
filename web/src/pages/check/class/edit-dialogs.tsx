import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Book } from "../../../../../classroom/book/book";
import { canSplit, merge, moveFile, rename, split } from "../../../../../classroom/book/edits";
import type { Row } from "../../../../../classroom/book/marks";
import { baseName } from "../../../../../common/input-files";
import { unbroken } from "../../../../../common/typography";
import { Dialog } from "../../../ui/dialog";
import { changeClass, OWN } from "../kept/books";
import { NameInput } from "../name-input";
import { WORDS } from "../words";
import type { ClassProps } from "./props";
import { CLASS_WORDS } from "./words";

interface Props extends ClassProps {
  onClose(): void;
}

const [NOBODY, NEW] = ["nobody", "new"];

/** What a form does when it is sent: one change to the class, after which its dialog closes. */
function sending({ open, onClose }: Props, change: (book: Book) => Book): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    onClose();
    changeClass(open.id, change);
  };
}

function othersThan(row: Row | undefined, rows: readonly Row[]): VNode[] {
  return rows.flatMap(({ pupil, handIn }) =>
    pupil.id === row?.pupil.id ? [] : <option value={pupil.id}>{handIn.student}</option>,
  );
}

/** Renames a pupil, merges them with another, or splits them. */
export function PupilDialog(props: Props & { row: Row }): VNode {
  const { open, rows, row, lang, onClose } = props;
  const words = CLASS_WORDS[lang];
  const { id, name } = row.pupil;
  const [student, setStudent] = useState(row.handIn.student);
  const [into, setInto] = useState("");
  return (
    <Dialog title={row.handIn.student} onClose={onClose}>
      <form class="row check-fields" onSubmit={sending(props, (book) => rename(book, id, student))}>
        <NameInput label={words.pupilName} value={student} onInput={setStudent} />
        <button class="button">{words.rename}</button>
      </form>
      {rows.length > 1 && (
        <form class="row check-fields" onSubmit={sending(props, (book) => merge(book, id, into))}>
          <label class="field">
            {words.sameAs}
            <select
              required
              value={into}
              onChange={({ currentTarget }) => setInto(currentTarget.value)}
            >
              <option value="" disabled>
                {WORDS[lang].choose}
              </option>
              {othersThan(row, rows)}
            </select>
          </label>
          <button class="button">{words.merge}</button>
        </form>
      )}
      {canSplit(open.book.roll, name) && (
        <form class="row check-fields" onSubmit={sending(props, (book) => split(book, [name]))}>
          <p>{unbroken(words.splitHow)}</p>
          <button class="button">{words.split}</button>
        </form>
      )}
    </Dialog>
  );
}

/** Gives a file to another pupil, to a new one, or to nobody. */
export function MoveDialog(props: Props & { path: string; row?: Row }): VNode {
  const { open, rows, row, path, lang, onClose } = props;
  const words = CLASS_WORDS[lang];
  const [to, setTo] = useState("");
  const [student, setStudent] = useState("");
  const owner = to === NOBODY ? undefined : to === NEW ? { student } : { id: to };
  return (
    <Dialog title={baseName(path) || path} onClose={onClose}>
      <form class="stack" onSubmit={sending(props, (book) => moveFile(book, path, owner))}>
        <label class="field">
          {words.giveTo}
          <select required value={to} onChange={({ currentTarget }) => setTo(currentTarget.value)}>
            <option value="" disabled>
              {WORDS[lang].choose}
            </option>
            {othersThan(row, rows)}
            {open.id !== OWN && <option value={NEW}>{words.newPupil}</option>}
            {row && <option value={NOBODY}>{words.nobody}</option>}
          </select>
        </label>
        {to === NEW && <NameInput label={words.pupilName} value={student} onInput={setStudent} />}
        <div>
          <button class="button primary">{words.move}</button>
        </div>
      </form>
    </Dialog>
  );
}
