import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../../../../common/language";
import { EXERCISE_LIMITS, unrolled } from "../../../../exercises/format/exercise";
import type { Chance, PlayedCheck } from "../../../../exercises/format/exercise";
import { Choice, NumberField } from "../../exercises/fields";
import { ask, numbered } from "../../exercises/warm-marker";
import { useSteady } from "../../ui/memo";
import { unbroken } from "../../ui/typography";
import { FORM_WORDS } from "./form-words";
import type { Sample } from "./kept-programs";
import { StepsForm } from "./steps-form";

interface Props {
  readonly check: PlayedCheck;
  readonly solution: Sample | undefined;
  readonly lang: Language;
  onChange(check: PlayedCheck): void;
}

type Gives = Chance["gives"]["type"];

const USUAL_COUNT = 3;

/** The steps of a check that plays the board, and what it asks of chance. */
export function PlayedForm(props: Props): VNode {
  const { check, lang, onChange } = props;
  const { steps, chance } = check;
  const words = FORM_WORDS[lang];

  /** The steps that a check has become its tries, and go back when chance is no longer asked. */
  function setGives(type: Gives | "none"): void {
    if (type === "none") {
      return onChange({ ...check, steps: [...steps, ...(chance?.tries ?? [])], chance: undefined });
    }
    const gives = type === "different" ? { type, count: USUAL_COUNT } : { type };
    onChange({
      ...check,
      steps: chance ? steps : [],
      chance: { tries: chance?.tries ?? steps, gives },
    });
  }

  return (
    <>
      <h4>{chance ? words.beforeTries : words.fromPowerOn}</h4>
      <StepsForm steps={steps} lang={lang} onChange={(steps) => onChange({ ...check, steps })} />
      {!chance && <ProposeButton {...props} />}
      {chance && (
        <>
          <h4>{unbroken(words.tries)}</h4>
          <StepsForm
            steps={chance.tries}
            lang={lang}
            onChange={(tries) => onChange({ ...check, chance: { ...chance, tries } })}
          />
        </>
      )}
      <div class="exercise-fields">
        <Choice<Gives | "none">
          label={words.chance}
          value={chance?.gives.type ?? "none"}
          options={{ none: words.noChance, ...words.gives }}
          onChange={setGives}
        />
        {chance?.gives.type === "different" && (
          <NumberField
            label={words.howMany}
            value={chance.gives.count}
            {...{ min: 2, max: EXERCISE_LIMITS.outcomes }}
            onChange={(count) =>
              onChange({ ...check, chance: { ...chance, gives: { type: "different", count } } })
            }
          />
        )}
      </div>
    </>
  );
}

/** Keeps a check's actions, and has the solution say what to expect of them. */
function ProposeButton({ check, solution, lang, onChange }: Props): VNode | null {
  const [isBusy, setBusy] = useState(false);
  const take = useSteady((steps: PlayedCheck["steps"], asked: PlayedCheck["steps"]) => {
    if (asked === check.steps) onChange({ ...check, steps });
  });
  if (!solution) return null;
  const { files } = solution;
  async function propose(): Promise<void> {
    const deeds = unrolled(check.steps).filter((step) => step.type === "do");
    setBusy(true);
    const answer = await ask((service) => service.proposeFor(numbered(files), deeds));
    setBusy(false);
    if (answer.ok) take(answer.value.steps, check.steps);
  }
  return (
    <div>
      <button class="button" disabled={isBusy} onClick={() => void propose()}>
        {FORM_WORDS[lang].propose}
      </button>
    </div>
  );
}
