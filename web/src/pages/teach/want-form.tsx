import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../../../../common/language";
import type { Output, Range, Want } from "../../../../exercises/format/exercise";
import { describeWant } from "../../../../exercises/step-words";
import { ARROWS, ICONS } from "../../../../microbit/board/icons";
import { PIN_RANGE } from "../../../../microbit/board/pins";
import { iconOf } from "../../../../microbit/watch/shapes";
import { Choice, NumberField, TextField } from "../../exercises/fields";
import { LedPicture } from "../../exercises/led-picture";
import { Icon } from "../../ui/icon";
import { FORM_WORDS } from "./form-words";
import { LedPad } from "./led-pad";
import { ledsNamed } from "./story";

/** A range is a kind of its own in the form, even while its ends are equal. */
type Kind = Want["type"] | "range";

const ANY_NUMBER: Range = { min: -1e12, max: 1e12 };

/** The numbers that each output can give, and the one to start from. */
const NUMBERS: Record<Output["type"], Range & { first: number }> = {
  shows: { ...ANY_NUMBER, first: 0 },
  prints: { ...ANY_NUMBER, first: 0 },
  plays: { min: 0, max: 20_000, first: 440 },
  pin: { ...PIN_RANGE, first: 512 },
  servo: { min: 0, max: 180, first: 90 },
};

/** Each picture once: one of them has two names. */
const PICTURES = Object.keys({ ...ICONS, ...ARROWS }).filter(
  (name) => iconOf(ledsNamed(name)) === name,
);

/** What an output is first expected to give. */
export function firstWant(output: Output["type"]): Want {
  if (output === "plays" || output === "pin") return { type: "anything" };
  return wantOf(output === "prints" ? "text" : "number", output);
}

/** A want of this kind, which keeps what it can of the one that it replaces. */
function wantOf(kind: Kind, output: Output["type"], old?: Want): Want {
  const { min, max } =
    old?.type === "number" ? old : { min: NUMBERS[output].first, max: NUMBERS[output].first };
  if (kind === "number" || kind === "range")
    return { type: "number", min, max: kind === "range" ? max : min };
  if (kind === "text") return { type: kind, text: "" };
  if (kind === "icon") return { type: kind, name: "Heart" };
  if (kind === "drawing")
    return { type: kind, leds: old?.type === "icon" ? ledsNamed(old.name) : 0 };
  return { type: kind };
}

interface Props {
  readonly want: Want;
  readonly output: Output["type"];
  readonly isFirst: boolean;
  readonly lang: Language;
  onChange(want: Want): void;
  onRemove?(): void;
}

/** One thing that will do. */
export function WantForm({ want, output, isFirst, lang, onChange, onRemove }: Props): VNode {
  const words = FORM_WORDS[lang];
  const isWide = want.type === "number" && want.min !== want.max;
  const [wantsRange, setWantsRange] = useState(isWide);
  const isRange = want.type === "number" && (wantsRange || isWide);
  const limits = { ...NUMBERS[output], decimals: 4 };
  const setKind = (kind: Kind): void => {
    setWantsRange(kind === "range");
    onChange(wantOf(kind, output, want));
  };
  return (
    <>
      <div class="exercise-fields">
        <Choice<Kind>
          label={isFirst ? words.what : words.or}
          value={isRange ? "range" : want.type}
          options={words.wants[output]}
          onChange={setKind}
        />
        {want.type === "number" && (
          <NumberField
            label={isRange ? words.from : words.value}
            {...limits}
            value={want.min}
            onChange={(min) => onChange({ ...want, min, max: isRange ? want.max : min })}
          />
        )}
        {isRange && (
          <NumberField
            label={words.to}
            {...limits}
            value={want.max}
            onChange={(max) => onChange({ ...want, max })}
          />
        )}
        {want.type === "text" && (
          <TextField
            label={words.text}
            value={want.text}
            onChange={(text) => onChange({ ...want, text })}
          />
        )}
        {onRemove && (
          <button class="button" aria-label={words.removeOr} onClick={onRemove}>
            <Icon name="trash" />
          </button>
        )}
      </div>
      {want.type === "drawing" && (
        <LedPad leds={want.leds} lang={lang} onChange={(leds) => onChange({ ...want, leds })} />
      )}
      {want.type === "icon" && (
        <div class="teach-icons" role="group" aria-label={words.wants.shows.icon}>
          {PICTURES.map((name) => {
            const label = describeWant({ type: "icon", name }, lang);
            return (
              <button
                key={name}
                title={label}
                aria-label={label}
                aria-pressed={ledsNamed(name) === ledsNamed(want.name)}
                onClick={() => onChange({ ...want, name })}
              >
                <LedPicture leds={ledsNamed(name)} />
              </button>
            );
          })}
        </div>
      )}
    </>
  );
}
