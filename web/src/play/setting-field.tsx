import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import type { Language } from "../../../common/language";
import { readSetting, type SettingSpec } from "../../../games/core/settings";
import type { SettingWords } from "../../../games/core/words";
import { GAME_WORDS } from "./words";

/** What the field of any option is given. An option that is left alone is undefined. */
export interface FieldProps {
  readonly words: SettingWords;
  readonly value: unknown;
  readonly lang: Language;
  change(value: unknown): void;
}

// A number with no more values than this gets a button for each.
const FEW = 10;

/** Whether a setting is chosen among buttons, where a wrong value could not be shown or mended. */
export function isChosen(spec: SettingSpec): boolean {
  if (spec.kind !== "integer") return spec.kind !== "text";
  return spec.default !== undefined && spec.max - spec.min < FEW;
}

/** The field that suits a setting. With no spec, it is a number that describes a file. */
export function SettingField({ spec, ...props }: FieldProps & { spec?: SettingSpec }): VNode {
  const { words, value, lang, change } = props;
  const current = spec && (readSetting(spec, value) ?? spec.default);
  const choose = (choice: unknown): void => change(choice === spec?.default ? undefined : choice);

  if (spec?.kind === "flag") {
    return (
      <label class="option wide">
        <input
          type="checkbox"
          checked={current === true}
          onChange={(event) => choose(event.currentTarget.checked)}
        />
        {words.label}
      </label>
    );
  }
  if (spec?.kind === "choice") {
    const values = Object.keys(spec.choices);
    return <Radios words={words} values={values} current={current} choose={choose} />;
  }
  const range = spec?.kind === "integer" ? spec : undefined;
  if (range && isChosen(range)) {
    const values = Array.from({ length: range.max - range.min + 1 }, (_, i) => range.min + i);
    return <Radios words={words} values={values} current={current} choose={choose} />;
  }

  const typed = {
    value: String(value ?? ""),
    placeholder: String(spec?.default ?? words.unset ?? ""),
    onInput: (event: Event) => change((event.currentTarget as HTMLInputElement).value || undefined),
  };
  return (
    <label class={range ? "field" : "field wide"}>
      {words.label}
      {spec?.kind === "text" ? (
        <input {...typed} maxLength={spec.maxLength} autocomplete="off" />
      ) : (
        <input {...typed} type="number" inputMode="numeric" min={range?.min} max={range?.max} />
      )}
      {range && <small class="soft">{GAME_WORDS[lang].range(range.min, range.max)}</small>}
    </label>
  );
}

interface RadiosProps {
  readonly words: SettingWords;
  readonly values: readonly (string | number)[];
  readonly current: unknown;
  choose(value: string | number): void;
  readonly children?: ComponentChildren;
}

/** One choice among a few. */
export function Radios({ words, values, current, choose, children }: RadiosProps): VNode {
  const name = useId();
  return (
    <fieldset
      class={typeof values[0] === "number" ? "options numbers wide" : "options wide"}
      data-files={children ? "" : undefined}
    >
      <legend>{words.label}</legend>
      {values.map((value) => (
        <label class={value === current ? "option chosen" : "option"}>
          <input
            type="radio"
            name={name}
            checked={value === current}
            onChange={() => choose(value)}
          />
          <span>{words.choices?.[value] ?? value}</span>
        </label>
      ))}
      {children}
    </fieldset>
  );
}
