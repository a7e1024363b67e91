import type { VNode } from "preact";
import { remove } from "../../../../../classroom/book/edits";
import { needsReview, type Row } from "../../../../../classroom/book/marks";
import { withComment } from "../../../../../classroom/book/remarks";
import { makeClassReport } from "../../../../../classroom/report/class-report";
import { StudentSheet } from "../../../../../classroom/report/student-sheet";
import { REPORT_WORDS } from "../../../../../classroom/report/words";
import { ReplayButton } from "../../../play/replay-button";
import { go } from "../../../shell/router";
import { ConfirmedButton } from "../../../ui/confirmed-button";
import { download } from "../../../ui/download";
import { Icon } from "../../../ui/icon";
import { addressOf } from "../address";
import type { ClassProps } from "../class/props";
import { changeClass, forgetOutcome, OWN, removeClass } from "../kept/books";
import { PlayButton } from "./play-button";
import { RefuseRest, Rulings } from "./rulings";
import { Versions } from "./versions";
import { PUPIL_WORDS } from "./words";

const MAX_COMMENT_LENGTH = 5000;

type Props = ClassProps & { readonly row: Row };

/** The links from one pupil to the class and to the others. */
export function Neighbours({ open: { id }, rows, row, lang }: Props): VNode {
  const words = PUPIL_WORDS[lang];
  const at = rows.indexOf(row);
  const toReview = [...rows.slice(at + 1), ...rows.slice(0, at)].find(needsReview);
  const step = (way: "previous" | "next", to?: Row): VNode | undefined =>
    to && (
      <a
        class="button"
        href={addressOf(id, to.pupil.id)}
        aria-label={words[way]}
        title={words[way]}
      >
        <Icon name={way} />
      </a>
    );
  return (
    <nav class="row" aria-label={words.pupils}>
      <a class="button" href={addressOf(id)}>
        <Icon name="list" /> {words.wholeClass}
      </a>
      {step("previous", rows[at - 1])}
      {step("next", rows[at + 1])}
      {toReview && (
        <a class="button primary" href={addressOf(id, toReview.pupil.id)}>
          {words.nextReview}
        </a>
      )}
    </nav>
  );
}

/** One pupil's page, on which the teacher plays the program, rules and comments. */
export function HandInView(props: Props): VNode {
  const { open, row, marked, lang } = props;
  const words = PUPIL_WORDS[lang];
  const { marked: handIn, pupil } = row;
  if (!handIn) {
    return (
      <section class="panel">
        <h2>
          <bdi>{row.handIn.student}</bdi>
        </h2>
        <p>{words.waiting}</p>
      </section>
    );
  }
  const isTeachers = open.id !== OWN;
  const ruled = { ...props, handIn };
  const exportSheet = (): void => {
    const report = makeClassReport({ ...marked, handIns: [handIn], similar: [], strays: [] }, lang);
    download(`${handIn.student}.html`, report, "text/html");
  };
  const removeIt = (): void => {
    if (isTeachers) changeClass(open.id, (book) => remove(book, pupil.id));
    else removeClass(OWN);
    go(addressOf(isTeachers ? open.id : undefined));
  };
  return (
    <section class="panel check-sheet">
      <StudentSheet
        {...{ marked, handIn, lang }}
        controlsFor={(judgement, title) => (
          <>
            {isTeachers && <Rulings {...ruled} {...{ judgement, title }} />}
            {judgement.game && (
              <div class="marks-replay">
                <ReplayButton save={judgement.game} {...{ title, lang }} />
              </div>
            )}
          </>
        )}
      >
        <div class="check-play">
          <PlayButton open={open} work={row} lang={lang} />
          {isTeachers && <p class="soft">{handIn.trouble ? words.byHand : words.decideHow}</p>}
          {isTeachers && <RefuseRest {...ruled} />}
        </div>
      </StudentSheet>
      {isTeachers && (
        <label class="field check-comment">
          {REPORT_WORDS[lang].comment}
          <textarea
            rows={2}
            maxLength={MAX_COMMENT_LENGTH}
            value={handIn.comment ?? ""}
            onInput={({ currentTarget: { value } }) =>
              changeClass(open.id, (book) => withComment(book, pupil.id, value))
            }
          />
        </label>
      )}
      <Versions open={open} pupil={pupil} lang={lang} />
      <div class="row">
        {handIn.trouble && !row.handIn.problem && (
          <button class="button" onClick={() => forgetOutcome(open.id, row.key)}>
            <Icon name="again" /> {words.markAgain}
          </button>
        )}
        <button class="button" onClick={exportSheet}>
          <Icon name="download" /> {words.sheet}
        </button>
        <ConfirmedButton
          lang={lang}
          label={words.remove}
          warning={words.removing(handIn.student)}
          onConfirmed={removeIt}
        />
      </div>
    </section>
  );
}
