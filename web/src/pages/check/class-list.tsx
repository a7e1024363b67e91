import type { VNode } from "preact";
import type { Assignment } from "../../../../classroom/assignment";
import { compareNames, type InputFile } from "../../../../common/input-files";
import type { Language } from "../../../../common/language";
import { unbroken } from "../../../../common/typography";
import { useWatched } from "../../storage/watched";
import { DropZone } from "../../ui/drop-zone";
import { addressOf } from "./address";
import { EraseButton } from "./erase-button";
import { classes, OWN } from "./kept/books";
import { WORDS } from "./words";

interface Props {
  /** The assignment that the teacher came to mark, if that is known. */
  readonly exercise: Assignment | undefined;
  readonly lang: Language;
  onFiles(files: InputFile[]): void;
}

/** The teacher's classes, and the place to drop another. */
export function ClassList({ exercise, lang, onFiles }: Props): VNode {
  const words = WORDS[lang];
  const all = [...useWatched(classes).values()].sort((a, b) =>
    compareNames(a.book.name, b.book.name),
  );
  return (
    <>
      <DropZone lang={lang} onFiles={onFiles}>
        <h2>{exercise ? unbroken(words.dropFor(exercise.label[lang])) : words.drop}</h2>
        <p class="check-lead">{words.takes}</p>
      </DropZone>
      {all.length > 0 && (
        <section>
          <h2>{words.classes}</h2>
          <ul class="check-classes">
            {all.map(({ id, book, assignment }) => (
              <li key={id}>
                <a class="panel" href={addressOf(id)}>
                  <bdi>{id === OWN ? words.own : book.name}</bdi>
                  <small class="soft">
                    {assignment.label[lang]}
                    {id !== OWN && ` · ${words.pupils(book.roll.pupils.length)}`}
                  </small>
                </a>
              </li>
            ))}
          </ul>
        </section>
      )}
      <p class="note">{unbroken(words.promise)}</p>
      <div>
        <EraseButton lang={lang} />
      </div>
    </>
  );
}
