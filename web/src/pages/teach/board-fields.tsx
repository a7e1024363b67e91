// The fields that actions and expectations both have.

import type { VNode } from "preact";
import type { Language } from "../../../../common/language";
import { EXERCISE_LIMITS } from "../../../../exercises/format/exercise";
import { MAX_BOARDS } from "../../../../microbit/board/limits";
import { isPinName, type PinName } from "../../../../microbit/board/pins";
import { Choice, OptionalNumber, type FieldProps } from "../../exercises/fields";
import { FORM_WORDS } from "./form-words";

type Unlabelled<Value> = Omit<FieldProps<Value>, "label"> & { readonly lang: Language };

const BOARDS = Object.fromEntries(
  Array.from({ length: MAX_BOARDS }, (_, place) => [place, `${place + 1}`]),
);

const LAST_PIN = 20;
const PINS = Array.from({ length: LAST_PIN + 1 }, (_, number) => `P${number}`).filter(isPinName);

/** Which board, from 0. A check has as many as its steps name. */
export function BoardField({ value, lang, onChange }: Unlabelled<number>): VNode {
  const { board } = FORM_WORDS[lang];
  return (
    <Choice
      label={board}
      value={`${value}`}
      options={BOARDS}
      onChange={(place) => onChange(Number(place))}
    />
  );
}

/** A pin of the edge connector. */
export function PinField({ value, lang, onChange }: Unlabelled<PinName>): VNode {
  const options = Object.fromEntries(PINS.map((pin) => [pin, pin]));
  return (
    <Choice label={FORM_WORDS[lang].pin} value={value} options={options} onChange={onChange} />
  );
}

/** A time in ms, which is typed in seconds and may be left empty. */
export function Seconds(props: FieldProps<number | undefined> & { placeholder?: string }): VNode {
  const { label, value, placeholder, onChange } = props;
  return (
    <OptionalNumber
      label={`${label} (s)`}
      value={value === undefined ? undefined : value / 1000}
      {...{ min: 0, max: EXERCISE_LIMITS.seconds, decimals: 3, placeholder }}
      onChange={(seconds) =>
        onChange(seconds === undefined ? undefined : Math.round(seconds * 1000))
      }
    />
  );
}
