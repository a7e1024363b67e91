import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Judgement } from "../../../../classroom/marking/marked";
import type { Language } from "../../../../common/language";
import { unrolled, type Check } from "../../../../exercises/format/exercise";
import { sayKeptBack } from "../../../../exercises/kept-back-words";
import { describeWant } from "../../../../exercises/step-words";
import { LedPicture } from "../../exercises/led-picture";
import { Badge, Why } from "../../exercises/verdict-view";
import { Fault } from "../../microbit/program-player";
import { unbroken } from "../../ui/typography";
import { WORDS } from "./words";

interface Props {
  readonly rows: readonly { readonly check: Check; readonly judgement?: Judgement }[];
  /** Whether the program compiles. If it does not, that is said once and not under each check. */
  readonly opening?: Judgement;
  /** How many more checks the teacher has. */
  readonly keptBack?: number;
  readonly tries: number;
  /** The files that are checked. */
  readonly names: readonly string[];
  readonly lang: Language;
  readonly children: ComponentChildren;
}

/** The checks, each of which goes green or red as it is judged. */
export function Results(props: Props): VNode {
  const { rows, opening, keptBack, tries, names, lang, children } = props;
  const words = WORDS[lang];
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (tries > 0) panel.current?.scrollIntoView({ block: "nearest" });
  }, [tries]);
  const fault = opening && opening.verdict !== "pass" ? opening.reason[lang] : undefined;
  const passed = rows.filter(({ judgement }) => judgement?.verdict === "pass").length;
  const isDone = rows.every(({ judgement }) => judgement);
  const summary =
    passed === rows.length && !keptBack ? words.allPass : words.somePass(passed, rows.length);
  return (
    <section class="panel stack" ref={panel}>
      <div class="exercise-score">
        <h2 aria-live="polite">
          {unbroken(tries === 0 ? words.checks : isDone ? summary : words.checking)}
        </h2>
        {children}
      </div>
      {names.length > 0 && (
        <p class="soft">
          {tries > 0 && `${words.attempt(tries)} · `}
          {names.join(", ")}
        </p>
      )}
      {keptBack && <p class="note">{unbroken(sayKeptBack(keptBack, lang))}</p>}
      {fault && <Fault text={fault} />}
      <ol class="exercise-checks">
        {rows.map(({ check, judgement }) => (
          <li key={check.id} class="stack">
            <p class="exercise-check">
              <span>{unbroken(check.says[lang])}</span>
              <Drawings check={check} lang={lang} />
              {tries > 0 && <Badge judgement={judgement} lang={lang} />}
            </p>
            {judgement && judgement.verdict !== "pass" && judgement.reason[lang] !== fault && (
              <Why judgement={judgement} lang={lang} />
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

/** A brief has no pictures, and a pupil could not guess the very LEDs that a check asks for. */
function Drawings({ check, lang }: { check: Check; lang: Language }): VNode | null {
  if (!("steps" in check)) return null;
  const drawings = unrolled([...check.steps, ...(check.chance?.tries ?? [])])
    .flatMap((step) => (step.type === "comes" || step.type === "stays" ? step.wants : []))
    .flatMap((want) => (want.type === "drawing" ? want.leds : []));
  if (drawings.length === 0) return null;
  return (
    <span class="row">
      {[...new Set(drawings)].map((leds) => (
        <span
          key={leds}
          class="row"
          role="img"
          aria-label={describeWant({ type: "drawing", leds }, lang)}
        >
          <LedPicture leds={leds} />
        </span>
      ))}
    </span>
  );
}
