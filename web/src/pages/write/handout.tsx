import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Finding } from "../../../../classroom/verdict";
import type { Language } from "../../../../common/language";
import type { FunctionsExercise } from "../../../../exercises/functions/exercise";
import { introductionOf, worthOf, writtenExample } from "../../../../exercises/functions/handout";
import { isUnwritten, type FunctionReason } from "../../../../exercises/functions/reason";
import { SETS } from "../../../../exercises/functions/sets";
import { Icon } from "../../ui/icon";
import { unbroken } from "../../ui/typography";
import { FailureText, Why } from "./why";
import { WORDS } from "./words";

interface HandoutProps {
  readonly exercise: FunctionsExercise;
  /** Those of the latest check. */
  readonly findings: readonly Finding<FunctionReason>[];
  /** While it is, it cannot be scrolled. */
  readonly isHidden: boolean;
  readonly source: string;
  readonly lang: Language;
  /** Told of the function whose code is wanted. */
  onOpen(name: string): void;
}

/** Each function's rules, under how it stands. The first that is not yet right is unfolded. */
export function Handout({
  exercise,
  findings,
  isHidden,
  source,
  lang,
  onOpen,
}: HandoutProps): VNode {
  const words = WORDS[lang];
  const broken = findings.map(({ reason }) => reason).find((one) => one.code === "unloadable");
  const next = findings.find(({ verdict }) => verdict !== "pass")?.id;
  const [brief = "", ...notes] = introductionOf(exercise, lang);
  const hasBegun = findings.some(({ reason }) => !isUnwritten(reason));
  const panel = useRef<HTMLElement>(null);
  // The first thing to mend comes into sight, or else the next function to write.
  useLayoutEffect(() => {
    const first = (selector: string): Element | null | undefined =>
      panel.current?.querySelector(selector);
    const place = first(".note") ?? first(`[data-function="${next}"]`);
    if (hasBegun) place?.scrollIntoView({ block: "nearest" });
  }, [findings, isHidden]);
  return (
    <section ref={panel} class="write-handout panel stack" tabIndex={0} aria-label={words.handout}>
      <div class="write-title">
        <a class="button quiet" href="#/exercise" aria-label={words.all} title={words.all}>
          <Icon name="list" />
        </a>
        <h2>{unbroken(exercise.title[lang])}</h2>
      </div>
      {broken && (
        <div class="note bad" role="alert">
          <FailureText failure={broken.failure} source={source} lang={lang} />
        </div>
      )}
      <p class="write-brief">{unbroken(brief)}</p>
      <details open={!hasBegun}>
        <summary>{words.toKnow}</summary>
        {notes.map((text) => (
          <p key={text}>{unbroken(text)}</p>
        ))}
      </details>
      <ol class="write-functions">
        {SETS[exercise.game].functions.map((rule) => {
          const { name, parameters, says, rules } = rule;
          const reason = broken ? undefined : findings.find(({ id }) => id === name)?.reason;
          const standing =
            !reason || isUnwritten(reason) ? "waiting" : reason.code === "right" ? "pass" : "fail";
          return (
            <li key={name} data-function={name}>
              <details open={name === next}>
                <summary>
                  <span>
                    <code>{name}</code> <span class="soft">{unbroken(says[lang])}</span>
                  </span>
                  {reason && (
                    <b class="exercise-badge" data-verdict={standing}>
                      {standing !== "waiting" && (
                        <Icon name={standing === "pass" ? "check" : "close"} />
                      )}
                      {words.standings[standing]}
                    </b>
                  )}
                </summary>
                <p>
                  <button
                    class="write-signature"
                    title={words.showCode}
                    onClick={() => onOpen(name)}
                  >
                    {`${name}(${parameters})`}
                  </button>{" "}
                  <span class="soft">{worthOf(exercise, name, lang)}</span>
                </p>
                <ul>
                  {rules.map((one) => (
                    <li key={one.en}>
                      {unbroken(one[lang])}
                      {one.examples.map((example, i) => (
                        <code key={i}>{writtenExample(rule, example)}</code>
                      ))}
                    </li>
                  ))}
                </ul>
              </details>
              {reason && "call" in reason && (
                <div class="note bad">
                  <Why mismatch={reason} source={source} lang={lang} />
                </div>
              )}
              {reason?.code === "missing" && <p class="note warn">{words.missing}</p>}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
