// The parts of a report that are about the whole class. The site shows them too.

import type { VNode } from "preact";
import { formatNumber } from "../../common/format";
import type { Language } from "../../common/language";
import { unbroken } from "../../common/typography";
import { markFor, verdictOn, type MarkedClass, type MarkedHandIn } from "../marking/marked";
import { VERDICTS, type Verdict } from "../verdict";
import { VERDICT_NAMES } from "../verdict-words";
import { figuresOf, hasMark, reviewCount, mostFailed, classNotesOn, SIGNS } from "./summary";
import { REPORT_WORDS } from "./words";

/** What each part is given. */
export interface ClassProps {
  readonly marked: MarkedClass;
  readonly lang: Language;
}

interface LinkedProps extends ClassProps {
  /** The address of a student's own page. */
  linkTo(handIn: MarkedHandIn): string;
}

/** A verdict, as its sign and its name. */
export function VerdictBadge({ verdict, lang }: { verdict: Verdict; lang: Language }): VNode {
  return (
    <span class={`marks-badge marks-${verdict}`}>
      <span aria-hidden="true">{SIGNS[verdict]}</span> {VERDICT_NAMES[lang][verdict]}
    </span>
  );
}

/** Every student's mark and verdicts, in one table. */
export function Glance({ marked, lang, linkTo }: LinkedProps): VNode {
  const words = REPORT_WORDS[lang];
  const { handIns, criteria, outOf } = marked;
  const reviews = reviewCount(marked);
  return (
    <section>
      <h2>{words.glance}</h2>
      <ul class="marks-figures">
        {figuresOf(marked, lang).map((figure) => (
          <li>{figure}</li>
        ))}
        {reviews > 0 && <li class="marks-review">{words.awaiting(reviews)}</li>}
      </ul>
      <div class="marks-scrolls" tabIndex={0} role="group" aria-label={words.glance}>
        <table class="marks-glance">
          <thead>
            <tr>
              <th scope="col">{words.student}</th>
              {[`${words.mark} / ${formatNumber(outOf, lang)}`, words.review, words.blocked].map(
                (text) => (
                  <th scope="col" class="marks-number">
                    {text}
                  </th>
                ),
              )}
              {criteria.map(({ id, title }) => (
                <th scope="col" class="marks-upright" title={id}>
                  <span>{unbroken(title[lang])}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {handIns.map((handIn) => (
              <Row key={handIn.name} {...{ handIn, marked, lang, linkTo }} />
            ))}
          </tbody>
        </table>
      </div>
      <p class="marks-legend">
        {VERDICTS.map((verdict) => (
          <VerdictBadge verdict={verdict} lang={lang} />
        ))}
      </p>
      <p class="marks-soft">{words.apart}</p>
    </section>
  );
}

function Row({ handIn, marked, lang, linkTo }: LinkedProps & { handIn: MarkedHandIn }): VNode {
  const { mark, review, blocked } = markFor(handIn, marked);
  return (
    <tr>
      <th scope="row">
        <a href={linkTo(handIn)}>
          <bdi>{handIn.student}</bdi>
        </a>
      </th>
      <td class="marks-number">
        <b>{hasMark(handIn) ? formatNumber(mark, lang) : "?"}</b>
      </td>
      {[review, blocked].map((points) => (
        <td class="marks-number">{points > 0 && formatNumber(points, lang)}</td>
      ))}
      {marked.criteria.map(({ id }) => {
        const verdict = verdictOn(handIn, id);
        return (
          <td class={`marks-cell marks-${verdict}`} aria-label={VERDICT_NAMES[lang][verdict]}>
            {SIGNS[verdict]}
          </td>
        );
      })}
    </tr>
  );
}

/** What the class found hardest, as bars. */
export function MostFailed({ marked, lang }: ClassProps): VNode {
  const words = REPORT_WORDS[lang];
  const failed = mostFailed(marked);
  const total = marked.handIns.length;
  return (
    <section>
      <h2>{words.mostFailed}</h2>
      {failed.length === 0 && <p>{words.noneFailed}</p>}
      <ol class="marks-bars">
        {failed.map(({ id, title, count }) => (
          <li key={id}>
            <span>{title[lang]}</span>
            <span
              class="marks-bar"
              style={{ "--share": `${Math.round((100 * count) / total)}%` }}
            />
            <b>{words.failedBy(count, total)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** All that could not be marked or played, and why. With nothing to tell, it draws nothing. */
export function LeftOut({ marked, lang, linkTo }: LinkedProps): VNode | null {
  const words = REPORT_WORDS[lang];
  const noted = marked.handIns.filter((handIn) => classNotesOn(handIn, lang).length > 0);
  if (noted.length + marked.strays.length === 0) return null;
  return (
    <section>
      <h2>{words.toCheck}</h2>
      <dl class="marks-left-out">
        {noted.map((handIn) => (
          <div key={handIn.name}>
            <dt>
              <a href={linkTo(handIn)}>
                <bdi>{handIn.student}</bdi>
              </a>
            </dt>
            {classNotesOn(handIn, lang).map((note) => (
              <dd>{note}</dd>
            ))}
          </div>
        ))}
        {marked.strays.length > 0 && (
          <div>
            <dt>{words.strays}</dt>
            {marked.strays.map((path) => (
              <dd>{path}</dd>
            ))}
          </div>
        )}
      </dl>
    </section>
  );
}
