import type { ComponentChildren, VNode } from "preact";
import { formatNumber } from "../../common/format";
import { unbroken } from "../../common/typography";
import { markFor, verdictOn, type Judgement, type MarkedHandIn } from "../marking/marked";
import { VerdictBadge, type ClassProps } from "./overview";
import { ReplayView } from "./replay-view";
import { hasMark, markText, notesOn, pathList, pointsApart, reasonText } from "./summary";
import { REPORT_WORDS } from "./words";

interface Props extends ClassProps {
  readonly handIn: MarkedHandIn;
  /** What stands between the mark and the criteria. */
  readonly children?: ComponentChildren;
  /** What stands beside a criterion, such as the buttons that overrule it. */
  controlsFor?(judgement: Judgement, title: string): ComponentChildren;
}

/** One student's mark, and each verdict with its reason. It names no other student. */
export function StudentSheet(props: Props): VNode {
  const { marked, handIn, lang, children, controlsFor } = props;
  const words = REPORT_WORDS[lang];
  const mark = markFor(handIn, marked);
  const totalWeight = marked.criteria.reduce((sum, { weight }) => sum + weight, 0);
  return (
    <>
      <div class="marks-head">
        <h2>
          <bdi>{handIn.student}</bdi>
        </h2>
        <p>
          <b class="marks-mark">{hasMark(handIn) ? markText(mark, lang) : words.notMarked}</b>
          <span>{pointsApart(mark, lang).join(", ")}</span>
        </p>
      </div>
      <p class="marks-soft">{words.files(pathList(handIn.files, lang))}</p>
      {notesOn(handIn, lang).map((note) => (
        <p class="marks-note marks-review">{note}</p>
      ))}
      {children}
      <ol class="marks-criteria">
        {marked.criteria.map(({ id, title, weight }) => {
          const judgement = handIn.judgements.find((one) => one.id === id);
          return (
            <li key={id} data-criterion={id}>
              <VerdictBadge verdict={verdictOn(handIn, id)} lang={lang} />
              <div>
                <b>{title[lang]}</b>{" "}
                <small class="marks-soft">
                  {words.points(formatNumber((marked.outOf * weight) / totalWeight, lang))}
                </small>
                <p>{judgement && unbroken(reasonText(handIn, judgement, lang))}</p>
              </div>
              {judgement && controlsFor?.(judgement, title[lang])}
              {judgement?.replay && <ReplayView replay={judgement.replay} lang={lang} />}
            </li>
          );
        })}
      </ol>
    </>
  );
}
