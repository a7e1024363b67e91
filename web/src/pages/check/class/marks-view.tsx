import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { needsReview } from "../../../../../classroom/book/marks";
import type { MarkedHandIn } from "../../../../../classroom/marking/marked";
import { AlikeView } from "../../../../../classroom/report/alike-view";
import { makeClassCsv } from "../../../../../classroom/report/class-csv";
import { makeClassReport } from "../../../../../classroom/report/class-report";
import { Glance, LeftOut, MostFailed } from "../../../../../classroom/report/overview";
import { unbroken } from "../../../../../common/typography";
import { plainName } from "../../../exercises/file-names";
import { download } from "../../../ui/download";
import { Icon } from "../../../ui/icon";
import { addressOf } from "../address";
import { OWN } from "../kept/books";
import { saveClassFile } from "../kept/class-files";
import { HandInView } from "../pupil/hand-in-view";
import { MoodleDialog } from "./moodle-dialog";
import type { ClassProps } from "./props";
import { CLASS_WORDS } from "./words";

/** The class as the report shows it, with what can be done with it. Someone's own work is shown whole. */
export function MarksView(props: ClassProps): VNode {
  const { open, rows, marked, isDone, lang } = props;
  const words = CLASS_WORDS[lang];
  const [first] = rows;
  if (!first) return <p class="note">{words.empty}</p>;
  const isClass = open.id !== OWN;
  const linkTo = ({ name }: MarkedHandIn): string =>
    addressOf(open.id, rows.find((row) => row.handIn.name === name)?.pupil.id);
  const view = { marked, lang, linkTo };
  const outdated = rows.filter((row) => row.outdated.length > 0);
  return (
    <>
      {isClass ? <Actions {...props} /> : <HandInView {...props} row={first} />}
      {outdated.length > 0 && (
        <p class="note warn row">
          {unbroken(words.outdated(outdated.length))}
          {outdated.map(({ pupil, handIn }) => (
            <a href={addressOf(open.id, pupil.id)}>{handIn.student}</a>
          ))}
        </p>
      )}
      <div class="stack check-overview">
        {isClass && marked.handIns.length > 0 && <Glance {...view} />}
        {(isClass || marked.strays.length > 0) && <LeftOut {...view} />}
        {rows.length > 1 && isDone && <MostFailed {...view} />}
        {(rows.length > 1 || marked.similar.length > 0) && isDone && <AlikeView {...view} />}
      </div>
    </>
  );
}

function Actions(props: ClassProps): VNode {
  const { open, rows, marked, isDone, lang } = props;
  const words = CLASS_WORDS[lang];
  const [isForMoodle, setForMoodle] = useState(false);
  const toReview = rows.find(needsReview);
  const named = (file: string): string => `${plainName(open.book.name)} ${file}`.trim();
  const exports = {
    [words.csv]: () => download(named(words.fileNames.csv), makeClassCsv(marked, lang), "text/csv"),
    [words.report]: () =>
      download(
        named(words.fileNames.report),
        makeClassReport(marked, lang, open.book.name),
        "text/html",
      ),
    [words.moodle]: () => setForMoodle(true),
  };
  return (
    <div class="row check-actions">
      {toReview && (
        <a class="button primary" href={addressOf(open.id, toReview.pupil.id)}>
          {words.startReview}
        </a>
      )}
      {Object.entries(exports).map(([label, act]) => (
        <button key={label} class="button" disabled={!isDone} onClick={act}>
          <Icon name="download" /> {label}
        </button>
      ))}
      <button class="button" onClick={() => void saveClassFile(open)}>
        <Icon name="download" /> {words.save}
      </button>
      {isForMoodle && isDone && <MoodleDialog {...props} onClose={() => setForMoodle(false)} />}
    </div>
  );
}
