import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { GAMES } from "../../../../games/catalogue";
import type { Language } from "../../../../common/language";
import {
  classResults,
  type ClassResults,
  type Entry,
} from "../../../../games/core/results/class-results";
import { notesOf, resultsCsv, summaryOf, whyUnread } from "../../../../games/core/results/report";
import { RESULT_WORDS } from "../../../../games/core/results/words";
import { download } from "../../ui/download";
import { DropZone } from "../../ui/drop-zone";
import { Icon } from "../../ui/icon";
import { unbroken } from "../../ui/typography";
import type { PageProps } from "../../shell/page";
import { useWatched } from "../../storage/watched";
import { add, clear, dropped, stopWork } from "./hand-ins";
import { ReplayDialog } from "./replay-dialog";
import { Table } from "./table";
import { RANK_PAGE_WORDS } from "./words";

import "./rank.css";

/** The file whose replay was last opened, until the page is back at its row. */
let replayed: string | undefined;

/** A class's results, at `#/rank`. */
export function Page({ lang }: PageProps): VNode {
  const words = RANK_PAGE_WORDS[lang];
  const { handIns, progress, hasFailed, isUnkept } = useWatched(dropped);
  const results = useMemo(() => classResults(handIns, GAMES), [handIns]);
  const [shown, setShown] = useState<Entry>();
  // A replay fills the screen, so it has an entry in the history: Back closes it, and draws the page anew.
  function show(entry: Entry): void {
    history.pushState(history.state, "");
    replayed = entry.file;
    setShown(entry);
  }
  function close(): void {
    setShown(undefined);
    history.back();
  }
  useEffect(() => {
    const buttons = document.querySelectorAll<HTMLElement>("[data-replay]");
    [...buttons].find(({ dataset }) => dataset.replay === replayed)?.focus();
    replayed = undefined;
  }, []);
  const content = shown && handIns.find(({ file }) => file === shown.file)?.content;
  const isEmpty = handIns.length === 0;
  // Drawn once for each change of the results, and not at each step of the progress bar.
  const tables = useMemo(
    () => results.tables.map((table) => <Table table={table} lang={lang} onReplay={show} />),
    [results, lang],
  );

  return (
    <div class="rank-page stack">
      <div class="row rank-summary">
        <p role="status">{!isEmpty && summaryOf(results, lang)}</p>
        {!isEmpty && (
          <>
            <button
              class="button primary"
              onClick={() => download(words.csvName, resultsCsv(results, lang), "text/csv")}
            >
              <Icon name="download" />
              {words.csv}
            </button>
            <button class="button" onClick={clear}>
              <Icon name="again" />
              {words.clear}
            </button>
          </>
        )}
      </div>
      {progress && (
        <div class="panel row">
          <label class="field rank-progress">
            {words.replaying(progress.done, progress.total)}
            <progress value={progress.done} max={progress.total} />
          </label>
          <button class="button" onClick={stopWork}>
            {words.stop}
          </button>
        </div>
      )}
      {hasFailed && (
        <p class="note bad" role="alert">
          {words.failed}
        </p>
      )}
      {isUnkept && <p class="note warn">{unbroken(words.unkept)}</p>}
      {tables}
      <Remarks results={results} lang={lang} />
      <DropZone lang={lang} onFiles={add}>
        <h2>{isEmpty ? words.drop : words.dropMore}</h2>
        <p class="soft">{words.private}</p>
      </DropZone>
      {isEmpty && <Guide lang={lang} />}
      {shown && content?.ok && (
        <ReplayDialog entry={shown} bytes={content.value} lang={lang} onClose={close} />
      )}
    </div>
  );
}

function Remarks({ results, lang }: { results: ClassResults; lang: Language }): VNode {
  const notes = notesOf(results, lang);
  return (
    <>
      {results.unread.length > 0 && (
        <section class="panel stack">
          <h2>{RESULT_WORDS[lang].unreadHeading}</h2>
          <ul>
            {results.unread.map((each) => (
              <li>{unbroken(whyUnread(each, lang))}</li>
            ))}
          </ul>
        </section>
      )}
      {notes.length > 0 && (
        <div class="note stack">
          {notes.map((note) => (
            <p>{unbroken(note)}</p>
          ))}
        </div>
      )}
    </>
  );
}

function Guide({ lang }: { lang: Language }): VNode {
  const { how, steps } = RANK_PAGE_WORDS[lang];
  return (
    <section class="panel stack">
      <h2>{how}</h2>
      <ol>
        {steps.map((step) => (
          <li>{unbroken(step)}</li>
        ))}
      </ol>
      <p class="soft">{unbroken(RESULT_WORDS[lang].verifiedNote)}</p>
    </section>
  );
}
