import type { VNode } from "preact";
import { MAX_POINTS } from "../../../classroom/rubric";
import type { Language } from "../../../common/language";
import type { CheckHead } from "../../../exercises/format/exercise";
import { NumberField, TextField, Tick, WordsField } from "./fields";
import { EXERCISE_WORDS } from "./words";

interface Props<Head extends CheckHead> {
  readonly check: Head;
  /** What it is called if it is given no name. */
  readonly usualName?: string;
  readonly isTranslated: boolean;
  readonly lang: Language;
  onChange(check: Head): void;
}

/** What a check of any kind has: its name, its points, and whether it is kept back. */
export function HeadForm<Head extends CheckHead>(props: Props<Head>): VNode {
  const { check, usualName, isTranslated, lang, onChange } = props;
  const words = EXERCISE_WORDS[lang].head;
  return (
    <>
      <WordsField
        label={words.says}
        value={check.says}
        placeholder={usualName}
        isTranslated={isTranslated}
        onChange={(says) => onChange({ ...check, says })}
      />
      <div class="exercise-fields">
        <NumberField
          label={words.points}
          value={check.points}
          {...{ min: 0, max: MAX_POINTS, decimals: 2 }}
          onChange={(points) => onChange({ ...check, points })}
        />
        <TextField
          label={words.id}
          value={check.id}
          onChange={(id) => onChange({ ...check, id })}
        />
        <Tick
          label={words.secret}
          value={check.isSecret}
          onChange={(isSecret) => onChange({ ...check, isSecret })}
        />
      </div>
    </>
  );
}
