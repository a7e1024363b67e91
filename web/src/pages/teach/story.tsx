// Steps as they would be read aloud, with the pictures that they name.

import type { VNode } from "preact";
import type { Language } from "../../../../common/language";
import type { Expectation, Step, Want } from "../../../../exercises/format/exercise";
import { describeAction, describeExpectation } from "../../../../exercises/step-words";
import { ARROWS, ICONS } from "../../../../microbit/board/icons";
import { parseLeds, type Leds } from "../../../../microbit/watch/leds";
import { LedPicture } from "../../exercises/led-picture";
import { unbroken } from "../../ui/typography";
import { FORM_WORDS } from "./form-words";

/** The LEDs of an icon or an arrow. */
export function ledsNamed(name: string): Leds {
  return parseLeds(ICONS[name] ?? ARROWS[name] ?? "");
}

/** A list of steps, from power-on. */
export function Story({ steps, lang }: { steps: readonly Step[]; lang: Language }): VNode {
  return (
    <ol class="teach-story">
      {steps.map((step) => (
        <li>
          <StepText step={step} lang={lang} />
          {step.type === "repeat" && <Story steps={step.steps} lang={lang} />}
        </li>
      ))}
    </ol>
  );
}

/** One step. Of a repeat it gives only the count. */
export function StepText({ step, lang }: { step: Step; lang: Language }): VNode {
  const words = FORM_WORDS[lang];
  if (step.type === "repeat")
    return <span class="teach-repeat">{words.repeating(step.times)}</span>;
  if (step.type === "do") {
    const done = step.actions.map((action) => describeAction(action, lang)).join(", ");
    return <span class="teach-deed">{done || words.actions.rest}</span>;
  }
  return (
    <span class="teach-expected">
      {step.wants.flatMap(ledsOf).map((leds) => (
        <LedPicture leds={leds} />
      ))}
      <span>{unbroken(inWords(step, lang))}</span>
    </span>
  );
}

function ledsOf(want: Want): Leds[] {
  if (want.type === "icon") return [ledsNamed(want.name)];
  return want.type === "drawing" ? [want.leds] : [];
}

/** A drawing's rows are not spelt out beside its picture. */
function inWords(expectation: Expectation, lang: Language): string {
  const what = describeExpectation(expectation, lang);
  const isShown = expectation.output.type === "shows" && expectation.type !== "never";
  const text = what.replace(/( [#.]{5}){5}/g, "");
  return isShown ? FORM_WORDS[lang].shows(text) : text;
}
