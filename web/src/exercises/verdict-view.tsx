// One check's verdict, as a pupil and a teacher both see it. It goes within <Marks>.

import type { ComponentChildren, VNode } from "preact";
import type { Judgement } from "../../../classroom/marking/marked";
import { ReplayView } from "../../../classroom/report/replay-view";
import { MARKS_CSS } from "../../../classroom/report/styles";
import type { Verdict } from "../../../classroom/verdict";
import { VERDICT_NAMES } from "../../../classroom/verdict-words";
import type { Language } from "../../../common/language";
import { Icon, type IconName } from "../ui/icon";
import { unbroken } from "../ui/typography";
import type { Judging } from "./judging";
import { EXERCISE_WORDS } from "./words";
import "./exercises.css";

const ICONS: Record<Verdict, IconName> = {
  pass: "check",
  fail: "close",
  review: "help",
  blocked: "minus",
};

/** Brings the report's styles, which a replay needs. */
export function Marks({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="stack exercise-page">
      <style>{MARKS_CSS}</style>
      {children}
    </div>
  );
}

interface BadgeProps {
  /** With none, the verdict is still to come. */
  readonly judgement: Judgement | undefined;
  /** Whose verdict it is, where there are several. */
  readonly of?: string;
  readonly lang: Language;
}

/** Green, red or amber, with a sign and a word. */
export function Badge({ judgement, of, lang }: BadgeProps): VNode {
  const verdict = judgement?.verdict;
  return (
    <span class="exercise-badge" data-verdict={verdict ?? "waiting"}>
      {verdict && <Icon name={ICONS[verdict]} />}
      {of && <span class="exercise-whose">{of}</span>}
      {of && " · "}
      <b>{verdict ? VERDICT_NAMES[lang][verdict] : EXERCISE_WORDS[lang].waiting}</b>
    </span>
  );
}

/** What was done, expected and shown, with its replay. */
export function Why({ judgement, lang }: { judgement: Judgement; lang: Language }): VNode {
  const { reason, replay } = judgement;
  return (
    <div class="stack exercise-why">
      <p>{unbroken(reason[lang])}</p>
      {replay && <ReplayView replay={replay} lang={lang} />}
    </div>
  );
}

/** Says so, if nothing can be judged for want of the worker. */
export function Stalled({ judging, lang }: { judging: Judging; lang: Language }): VNode | null {
  const words = EXERCISE_WORDS[lang];
  if (!judging.retry) return null;
  return (
    <div class="note bad row" role="alert">
      {words.stalled}
      <button class="button" onClick={judging.retry}>
        {words.tryAgain}
      </button>
    </div>
  );
}
