import type { VNode } from "preact";
import type { Pupil } from "../../../../../classroom/book/book";
import { restore } from "../../../../../classroom/book/edits";
import { versionsOf } from "../../../../../classroom/book/entries";
import { markFor, withOutcome } from "../../../../../classroom/marking/marked";
import { markText, pathList } from "../../../../../classroom/report/summary";
import type { Language } from "../../../../../common/language";
import { changeClass, outcomes, type OpenClass } from "../kept/books";
import { PlayButton } from "./play-button";
import { PUPIL_WORDS } from "./words";

/** The work that a pupil's corrections replaced, to play or to go back to. */
export function Versions({
  open,
  pupil,
  lang,
}: {
  open: OpenClass;
  pupil: Pupil;
  lang: Language;
}): VNode | null {
  const words = PUPIL_WORDS[lang];
  const versions = versionsOf(open.book, pupil);
  if (versions.length === 0) return null;
  function goBack(at: number): void {
    const now = Date.now();
    changeClass(open.id, (book) => restore(book, pupil.id, at, now));
  }
  return (
    <div class="stack check-versions">
      <h3>{words.earlier}</h3>
      {versions.map((version, at) => {
        const { handIn, key, until } = version;
        const outcome = outcomes.value.get(open.id)?.get(key);
        const mark =
          outcome &&
          !outcome.trouble &&
          markText(markFor(withOutcome(handIn, outcome), open.book), lang);
        const date = new Date(until).toLocaleString(lang, {
          dateStyle: "long",
          timeStyle: "short",
        });
        return (
          <div key={key} class="row">
            <p>
              {[words.replacedOn(date), mark && words.markerGave(mark)].filter(Boolean).join(" · ")}
              <small class="soft">{pathList(handIn.files, lang)}</small>
            </p>
            <PlayButton open={open} work={version} lang={lang} />
            <button class="button" onClick={() => goBack(at)}>
              {words.restore}
            </button>
          </div>
        );
      })}
    </div>
  );
}
