import type { VNode } from "preact";
import type { Language } from "../../../../common/language";
import {
  verdictOn,
  type Judgement,
  type MarkedClass,
  type Ruling,
} from "../../../../classroom/marking/marked";
import { makeClassReport } from "../../../../classroom/report/class-report";
import { StudentSheet } from "../../../../classroom/report/student-sheet";
import { hasMark } from "../../../../classroom/report/summary";
import { REPORT_WORDS } from "../../../../classroom/report/words";
import { makeAddress } from "../../shell/address";
import { go } from "../../shell/router";
import { download } from "../../ui/download";
import { Icon } from "../../ui/icon";
import { ConfirmedButton } from "../../ui/confirmed-button";
import { amend, remove } from "./kept-work";
import { isWaiting, markAgain } from "./marking";
import { PlayButton } from "./play-button";
import type { HandInRecord } from "./work-format";
import { WORDS } from "./words";

const MAX_COMMENT_LENGTH = 5000;

interface Props {
  readonly handIn: HandInRecord;
  readonly marked: MarkedClass;
  readonly lang: Language;
}

/** The address of a hand-in, or of the class. It holds no name, as a browser's history keeps it. */
export function addressOf(handIn?: HandInRecord): string {
  return makeAddress(handIn ? `check/${handIn.id}` : "check");
}

/** Whether some verdict awaits the teacher. A hand-in that is not marked is listed apart. */
export function needsReview(handIn: HandInRecord): boolean {
  return hasMark(handIn) && handIn.judgements.some(({ id }) => verdictOn(handIn, id) === "review");
}

/** The links from one student to the class and to the others. */
export function Neighbours(props: {
  handIn: HandInRecord;
  all: readonly HandInRecord[];
  lang: Language;
}): VNode {
  const { handIn, all, lang } = props;
  const words = WORDS[lang];
  const at = all.indexOf(handIn);
  const [previous, next] = [all[at - 1], all[at + 1]];
  const toReview = [...all.slice(at + 1), ...all.slice(0, at)].find(needsReview);
  return (
    <nav class="row" aria-label={words.students}>
      <a class="button" href={addressOf()}>
        <Icon name="list" /> {words.wholeClass}
      </a>
      {previous && (
        <a
          class="button"
          href={addressOf(previous)}
          aria-label={words.previous}
          title={words.previous}
        >
          <Icon name="previous" />
        </a>
      )}
      {next && (
        <a class="button" href={addressOf(next)} aria-label={words.next} title={words.next}>
          <Icon name="next" />
        </a>
      )}
      {toReview && (
        <a class="button primary" href={addressOf(toReview)}>
          {words.nextReview}
        </a>
      )}
    </nav>
  );
}

/** One student's page, on which the teacher plays the program, rules and comments. */
export function HandInView({ handIn, marked, lang }: Props): VNode {
  const words = WORDS[lang];
  if (isWaiting(handIn)) {
    return (
      <section class="panel">
        <h2>{handIn.student}</h2>
        <p>{words.waiting}</p>
      </section>
    );
  }
  const exportSheet = (): void => {
    const report = makeClassReport({ ...marked, handIns: [handIn], similar: [], strays: [] }, lang);
    download(`${handIn.student}.html`, report, "text/html");
  };
  return (
    <section class="panel check-sheet">
      <StudentSheet
        {...{ marked, handIn, lang }}
        controlsFor={(judgement, title) => <Rulings {...{ handIn, judgement, title, lang }} />}
      >
        <div class="check-play">
          {!handIn.unread && <PlayButton handIn={handIn} lang={lang} />}
          <p class="soft">{words.decideHow}</p>
        </div>
      </StudentSheet>
      <label class="field check-comment">
        {REPORT_WORDS[lang].comment}
        <textarea
          rows={2}
          maxLength={MAX_COMMENT_LENGTH}
          value={handIn.comment ?? ""}
          onInput={({ currentTarget }) => amend(handIn.id, { comment: currentTarget.value })}
        />
      </label>
      <div class="row">
        {handIn.trouble && !handIn.unread && (
          <button class="button" onClick={() => markAgain(handIn)}>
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
          onConfirmed={() => void remove(handIn).then(() => go(addressOf()))}
        />
      </div>
    </section>
  );
}

function Rulings(props: Omit<Props, "marked"> & { judgement: Judgement; title: string }): VNode {
  const { handIn, judgement, title, lang } = props;
  const { [judgement.id]: current, ...others } = handIn.rulings ?? {};
  const toggle = (ruling: Ruling): void => {
    amend(handIn.id, {
      rulings: ruling === current ? others : { ...others, [judgement.id]: ruling },
    });
  };
  // To agree with the marker takes no button.
  const offered = (["pass", "fail"] as const).filter(
    (one) => one !== judgement.verdict || one === current,
  );
  return (
    <div
      class="row check-rulings"
      role="group"
      aria-label={REPORT_WORDS[lang].labelled(WORDS[lang].decide, title)}
    >
      {offered.map((ruling) => (
        <button
          key={ruling}
          class="button"
          aria-pressed={ruling === current}
          onClick={() => toggle(ruling)}
        >
          {WORDS[lang].rulings[ruling]}
        </button>
      ))}
    </div>
  );
}
