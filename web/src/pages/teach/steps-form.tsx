import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../../../../common/language";
import { EXERCISE_LIMITS, type Step } from "../../../../exercises/format/exercise";
import { NumberField } from "../../exercises/fields";
import { Icon } from "../../ui/icon";
import { ActionForm } from "./action-form";
import { ExpectationForm, FIRST_EXPECTATION } from "./expectation-form";
import { FORM_WORDS } from "./form-words";
import { MoveButtons, moved } from "./lists";
import { StepText } from "./story";

interface Props {
  readonly steps: readonly Step[];
  readonly lang: Language;
  onChange(steps: readonly Step[]): void;
}

const FIRST_STEPS = {
  action: { type: "do", actions: [{ type: "press", contact: "A" }] },
  expectation: FIRST_EXPECTATION,
  repeat: { type: "repeat", times: 3, steps: [] },
} satisfies Record<string, Step>;

/** A list of steps. One at a time is open, and a new one goes after that. */
export function StepsForm({ steps, lang, onChange }: Props): VNode {
  const words = FORM_WORDS[lang];
  const [chosen, setOpen] = useState<number>();
  const open = chosen !== undefined && chosen < steps.length ? chosen : undefined;
  const set = (changed: readonly Step[], nowOpen: number | undefined): void => {
    onChange(changed);
    setOpen(nowOpen);
  };
  const next = open === undefined ? steps.length : open + 1;
  const adders = (
    <div class="row teach-adders">
      {(["action", "expectation", "repeat"] as const).map((kind) => (
        <button
          key={kind}
          class="button"
          onClick={() => set(steps.toSpliced(next, 0, FIRST_STEPS[kind]), next)}
        >
          <Icon name="plus" /> {words.add[kind]}
        </button>
      ))}
    </div>
  );
  return (
    <div class="stack teach-steps">
      <ol>
        {steps.map((step, place) => {
          const change = (changed: Step): void => onChange(steps.with(place, changed));
          const isOpen = place === open;
          return (
            <li key={place} data-open={isOpen}>
              <div class="teach-step">
                <button aria-expanded={isOpen} onClick={() => setOpen(isOpen ? undefined : place)}>
                  <StepText step={step} lang={lang} />
                  <Icon name="settings" />
                </button>
                <button
                  class="button quiet"
                  aria-label={words.removeStep(place + 1)}
                  onClick={() => set(steps.toSpliced(place, 1), undefined)}
                >
                  <Icon name="trash" />
                </button>
              </div>
              {isOpen && (
                <div class="stack teach-step-form">
                  <StepForm step={step} lang={lang} onChange={change} />
                  <div class="row teach-adders">
                    <MoveButtons moves={moved(steps, place, set)} lang={lang} />
                  </div>
                </div>
              )}
              {step.type === "repeat" && (
                <StepsForm
                  steps={step.steps}
                  lang={lang}
                  onChange={(inner) => change({ ...step, steps: inner })}
                />
              )}
              {isOpen && adders}
            </li>
          );
        })}
      </ol>
      {open === undefined && adders}
    </div>
  );
}

function StepForm(props: { step: Step; lang: Language; onChange(step: Step): void }): VNode {
  const { step, lang, onChange } = props;
  if (step.type === "do") {
    return (
      <ActionForm
        actions={step.actions}
        lang={lang}
        onChange={(actions) => onChange({ ...step, actions })}
      />
    );
  }
  if (step.type !== "repeat")
    return <ExpectationForm expectation={step} lang={lang} onChange={onChange} />;
  return (
    <div class="exercise-fields">
      <NumberField
        label={FORM_WORDS[lang].times}
        value={step.times}
        {...{ min: 1, max: EXERCISE_LIMITS.steps }}
        onChange={(times) => onChange({ ...step, times })}
      />
    </div>
  );
}
