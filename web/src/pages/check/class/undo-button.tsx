import type { VNode } from "preact";
import { undo, type Book } from "../../../../../classroom/book/book";
import { remarksOn } from "../../../../../classroom/book/remarks";
import { excerpt } from "../../../../../common/format";
import { go } from "../../../shell/router";
import { ConfirmedButton } from "../../../ui/confirmed-button";
import { Icon } from "../../../ui/icon";
import { addressOf } from "../address";
import { putClass } from "../kept/books";
import type { ClassProps } from "./props";
import { CLASS_WORDS } from "./words";

const MAX_ABOUT = 16;

/** Undoes the last drop, or the last change to who handed in what. It asks first if remarks would go too. */
export function UndoButton({ open: { id, book }, rows, lang }: ClassProps): VNode | null {
  const words = CLASS_WORDS[lang];
  const [last] = book.steps;
  if (!last) return null;
  const label = words.undo[last.kind](excerpt(last.about, MAX_ABOUT));
  const staying = new Set(last.before.pupils.map((pupil) => pupil.id));
  const lost = rows.filter(({ pupil }) => {
    const { rulings, comment } = remarksOn(book, pupil.id);
    return !staying.has(pupil.id) && (rulings.length > 0 || comment !== "");
  });
  function act(): void {
    putClass(id, (now) => now && undone(now));
    if (!undone(book)) go(addressOf());
  }
  if (lost.length > 0) {
    const warning = words.undoing(lost.map(({ handIn }) => handIn.student).join(", "));
    return <ConfirmedButton {...{ lang, label, warning }} onConfirmed={act} />;
  }
  return (
    <button class="button quiet" onClick={act}>
      <Icon name="undo" /> {label}
    </button>
  );
}

/** Undoing the drop that made a class removes the class, unless it has been given a rubric or starter code. */
function undone(book: Book): Book | undefined {
  const before = undo(book);
  return before.roll.files.length + before.roll.pupils.length > 0 || book.rubric || book.template
    ? before
    : undefined;
}
