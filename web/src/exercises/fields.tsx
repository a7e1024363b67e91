// The fields of a teacher's forms.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatNumber } from "../../../common/format";
import { inEachLanguage, LANGUAGES, type Translated } from "../../../common/language";
import { numberIn } from "../../../exercises/format/mistake";
import { clamp } from "../../../microbit/board/clamp";
import { useLanguage } from "../shell/preferences";
import { EXERCISE_WORDS } from "./words";
import "./exercises.css";

/** What every field takes. */
export interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

interface NumberProps extends FieldProps<number> {
  readonly min: number;
  readonly max: number;
  readonly decimals?: number;
}

/** A number, with a point or a comma. One that is out of range becomes the nearest that is not. */
export function NumberField(props: NumberProps): VNode {
  return (
    <OptionalNumber {...props} onChange={(value) => value !== undefined && props.onChange(value)} />
  );
}

/** A number that may be left empty. */
export function OptionalNumber(
  props: Omit<NumberProps, "value" | "onChange"> &
    FieldProps<number | undefined> & { placeholder?: string },
): VNode {
  const { label, value, min, max, decimals = 0, placeholder, onChange } = props;
  const lang = useLanguage();
  const [typed, setTyped] = useState<string>();
  const type = (text: string): void => {
    setTyped(text);
    const number = numberIn(text.replace(/[.,]$/, ""));
    if (text.trim() === "") onChange(undefined);
    else if (!Number.isNaN(number)) onChange(clamp(Number(number.toFixed(decimals)), min, max));
  };
  return (
    <label class="field exercise-number">
      {label}
      <input
        // A tablet's keys for numbers have no minus.
        inputMode={min < 0 ? "text" : "decimal"}
        value={typed ?? (value === undefined ? "" : formatNumber(value, lang, decimals))}
        placeholder={placeholder}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}

/** One of several, each with its words. */
export function Choice<Value extends string>(
  props: FieldProps<Value> & { options: Readonly<Partial<Record<Value, string>>> },
): VNode {
  return (
    <label class="field">
      {props.label}
      <select
        value={props.value}
        onChange={({ currentTarget }) => props.onChange(currentTarget.value as Value)}
      >
        {Object.entries<string | undefined>(props.options).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Yes or no. */
export function Tick({ label, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class="exercise-tick">
      <input
        type="checkbox"
        checked={value}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** A line of text or, with `rows`, several. */
export function TextField(
  props: FieldProps<string> & { rows?: number; placeholder?: string; isCode?: boolean },
): VNode {
  const { label, value, rows, placeholder, isCode, onChange } = props;
  const shared = {
    value,
    placeholder,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      onChange(currentTarget.value),
    ...(isCode && { class: "exercise-code", spellcheck: false, autocapitalize: "off" as const }),
  };
  return (
    <label class="field exercise-text">
      {label}
      {rows ? <textarea rows={rows} {...shared} /> : <input {...shared} />}
    </label>
  );
}

/** A text for every reader or, if it `isTranslated`, one for each language. */
export function WordsField(
  props: FieldProps<Translated<string>> & {
    isTranslated: boolean;
    rows?: number;
    placeholder?: string;
  },
): VNode {
  const { label, value, isTranslated, onChange, ...look } = props;
  const lang = useLanguage();
  if (!isTranslated) {
    const write = (text: string): void => onChange(inEachLanguage(() => text));
    return <TextField {...look} label={label} value={value[lang]} onChange={write} />;
  }
  return (
    <div class="exercise-languages">
      {[lang, ...LANGUAGES.filter((other) => other !== lang)].map((one) => (
        <TextField
          key={one}
          {...look}
          label={`${label} (${EXERCISE_WORDS[lang].languages[one]})`}
          value={value[one]}
          onChange={(text) => onChange({ ...value, [one]: text })}
        />
      ))}
    </div>
  );
}
