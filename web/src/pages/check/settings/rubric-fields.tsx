import type { VNode } from "preact";
import { REPORT_WORDS } from "../../../../../classroom/report/words";
import type { RubricValues } from "../../../../../classroom/rubric-form";
import type { RubricField } from "../../../../../classroom/rubric";
import { formatNumber } from "../../../../../common/format";
import type { Language } from "../../../../../common/language";
import { unbroken } from "../../../../../common/typography";
import { Icon } from "../../../ui/icon";
import { SETTINGS_WORDS } from "./words";

type Value = RubricValues[string];

interface Props {
  readonly field: RubricField;
  readonly value: Value;
  /** What the assignment itself gives it. */
  readonly usual: Value;
  readonly problem: string | undefined;
  readonly lang: Language;
  onValue(value: Value): void;
}

/** A value as a rubric's file holds it. A number that was typed with a point or a comma is a number. */
export function written({ type }: RubricField, value: Value): Value {
  if (type === "text" || typeof value !== "string") return value;
  return /^\s*\d+([.,]\d+)?\s*$/.test(value) ? Number(value.replace(",", ".")) : value;
}

/** One value of a rubric, with what is wrong with it. */
export function FieldView(props: Props): VNode {
  const { field, value, usual, problem, lang, onValue } = props;
  const label = unbroken(field.label[lang]);
  const note = problem && (
    <small class="note bad" role="alert">
      {unbroken(problem)}
    </small>
  );
  const input = (name?: string): VNode => (
    <input
      aria-label={name}
      aria-invalid={problem !== undefined}
      inputMode={field.type === "text" ? "text" : "decimal"}
      disabled={value === undefined}
      value={typeof value === "number" ? formatNumber(value, lang) : String(value ?? "")}
      onInput={({ currentTarget }) => onValue(currentTarget.value)}
    />
  );
  if (field.type === "weight") {
    return (
      <div class="check-weight">
        <label>
          <input
            type="checkbox"
            checked={value !== undefined}
            onChange={() => onValue(value === undefined ? usual : undefined)}
          />
          {label}
        </label>
        {input(REPORT_WORDS[lang].labelled(SETTINGS_WORDS[lang].weight, label))}
        {note}
      </div>
    );
  }
  if (field.type !== "list") {
    return (
      <label class="field">
        {label}
        {input()}
        {note}
      </label>
    );
  }
  const list = typeof value === "object" ? value : [];
  const labelOf = (item: string): string =>
    field.choices.find((one) => one.value === item)?.label[lang] ?? item;
  return (
    <fieldset class="check-list">
      <legend>{label}</legend>
      <div class="row">
        {list.map((item) => (
          <button
            key={item}
            type="button"
            class="button"
            aria-label={REPORT_WORDS[lang].labelled(SETTINGS_WORDS[lang].takeOut, labelOf(item))}
            onClick={() => onValue(list.filter((other) => other !== item))}
          >
            {labelOf(item)} <Icon name="close" />
          </button>
        ))}
        <select
          key={list.length}
          aria-label={REPORT_WORDS[lang].labelled(SETTINGS_WORDS[lang].add, label)}
          onChange={({ currentTarget }) => onValue([...list, currentTarget.value])}
        >
          <option value="">{SETTINGS_WORDS[lang].add}…</option>
          {field.choices.map(
            (one) =>
              !list.includes(one.value) && <option value={one.value}>{one.label[lang]}</option>,
          )}
        </select>
      </div>
      {note}
    </fieldset>
  );
}
