import type { VNode } from "preact";
import type { Language } from "../../../../common/language";
import type { MarkedClass, MarkedHandIn } from "../../../../classroom/marking/marked";
import { AlikeView } from "../../../../classroom/report/alike-view";
import { makeClassCsv } from "../../../../classroom/report/class-csv";
import { makeClassReport } from "../../../../classroom/report/class-report";
import { Glance, LeftOut, MostFailed } from "../../../../classroom/report/overview";
import { download } from "../../ui/download";
import { Icon } from "../../ui/icon";
import { ConfirmedButton } from "../../ui/confirmed-button";
import { addressOf, HandInView, needsReview } from "./hand-in-view";
import { eraseAll } from "./marking";
import type { HandInRecord } from "./work-format";
import { WORDS } from "./words";

interface Props {
  readonly marked: MarkedClass;
  /** Those of `marked`, and those that wait. */
  readonly all: readonly HandInRecord[];
  /** Whether all are marked and compared. An export would otherwise leave some out. */
  readonly isDone: boolean;
  readonly lang: Language;
}

/** The class as the report shows it, with what can be done with it. One hand-in is shown whole. */
export function ClassView({ marked, all, isDone, lang }: Props): VNode {
  const words = WORDS[lang];
  const [first] = all;
  const isClass = all.length > 1;
  const toReview = all.find(needsReview);
  const linkTo = ({ name }: MarkedHandIn): string =>
    addressOf(all.find((one) => one.name === name));
  const props = { marked, lang, linkTo };
  const exports = [
    { label: words.csv, file: words.fileNames.csv, make: makeClassCsv, type: "text/csv" },
    { label: words.report, file: words.fileNames.report, make: makeClassReport, type: "text/html" },
  ];
  return (
    <>
      {!isClass && first && <HandInView handIn={first} marked={marked} lang={lang} />}
      <div class="row check-actions">
        {isClass && toReview && (
          <a class="button primary" href={addressOf(toReview)}>
            {words.startReview}
          </a>
        )}
        {exports.map(({ label, file, make, type }) => (
          <button
            key={type}
            class="button"
            disabled={!isDone}
            onClick={() => download(file, make(marked, lang), type)}
          >
            <Icon name="download" /> {label}
          </button>
        ))}
        <EraseButton lang={lang} />
      </div>
      <div class="stack check-overview">
        {isClass && marked.handIns.length > 0 && <Glance {...props} />}
        {(isClass || marked.strays.length > 0) && <LeftOut {...props} />}
        {isClass && isDone && <MostFailed {...props} />}
        {(isClass || marked.similar.length > 0) && isDone && <AlikeView {...props} />}
      </div>
    </>
  );
}

/** Erases all the work. */
export function EraseButton({ lang }: { lang: Language }): VNode {
  const { erase, erasing } = WORDS[lang];
  return (
    <ConfirmedButton
      lang={lang}
      label={erase}
      warning={erasing}
      onConfirmed={() => void eraseAll()}
    />
  );
}
