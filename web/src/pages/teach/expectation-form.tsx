import type { VNode } from "preact";
import { formatNumber } from "../../../../common/format";
import type { Language } from "../../../../common/language";
import type { Expectation, Output } from "../../../../exercises/format/exercise";
import { ENDLESS } from "../../../../exercises/format/times";
import { WATCH_MS } from "../../../../exercises/judge/answer";
import { Choice } from "../../exercises/fields";
import { Icon } from "../../ui/icon";
import { BoardField, PinField, Seconds } from "./board-fields";
import { FORM_WORDS } from "./form-words";
import { firstWant, WantForm } from "./want-form";

/** What a new expectation starts as. */
export const FIRST_EXPECTATION: Expectation = {
  type: "comes",
  output: { type: "shows" },
  board: 0,
  wants: [firstWant("shows")],
};

interface Props {
  readonly expectation: Expectation;
  readonly lang: Language;
  onChange(expectation: Expectation): void;
}

/** What must come, stay or never come, of which output, and when. */
export function ExpectationForm(props: Props): VNode {
  const { expectation, lang, onChange } = props;
  const { type, output, board, wants } = expectation;
  const words = FORM_WORDS[lang];
  const set = (changed: Partial<Expectation>): void => onChange({ ...expectation, ...changed });
  const setOutput = (kind: Output["type"]): void => {
    const pin = "pin" in output ? output.pin : "P0";
    const changed: Output =
      kind === "pin" || kind === "servo" ? { type: kind, pin } : { type: kind };
    set({ output: changed, wants: [firstWant(kind)] });
  };
  return (
    <>
      <div class="exercise-fields">
        <Choice
          label={words.output}
          value={output.type}
          options={words.outputs}
          onChange={setOutput}
        />
        {"pin" in output && (
          <PinField
            value={output.pin}
            lang={lang}
            onChange={(pin) => set({ output: { ...output, pin } })}
          />
        )}
        <Choice
          label={words.manner}
          value={type}
          options={words.manners}
          onChange={(manner) => onChange({ type: manner, output, board, wants })}
        />
        <BoardField value={board} lang={lang} onChange={(board) => set({ board })} />
      </div>
      {wants.map((want, place) => (
        <WantForm
          key={`${output.type} ${wants.length} ${place}`}
          {...{ want, lang }}
          output={output.type}
          isFirst={place === 0}
          onChange={(changed) => set({ wants: wants.with(place, changed) })}
          onRemove={wants.length > 1 ? () => set({ wants: wants.toSpliced(place, 1) }) : undefined}
        />
      ))}
      <div class="row teach-adders">
        <button class="button" onClick={() => set({ wants: [...wants, ...wants.slice(-1)] })}>
          <Icon name="plus" /> {words.addOr}
        </button>
      </div>
      <Times {...props} />
    </>
  );
}

function Times({ expectation, lang, onChange }: Props): VNode {
  const { type, after, within, lasts, watch } = expectation;
  const words = FORM_WORDS[lang];
  const set = (changed: Partial<Expectation>): void => onChange({ ...expectation, ...changed });
  if (type !== "comes") {
    const usual = formatNumber(WATCH_MS[type] / 1000, lang);
    return (
      <div class="exercise-fields">
        <Seconds
          label={words.watch}
          value={watch}
          placeholder={usual}
          onChange={(watch) => set({ watch })}
        />
      </div>
    );
  }
  const [least, most] = [lasts?.min || undefined, lasts?.max === ENDLESS ? undefined : lasts?.max];
  const setLasts = (min = 0, max = ENDLESS): void =>
    set({ lasts: min === 0 && max === ENDLESS ? undefined : { min, max } });
  return (
    <fieldset class="teach-times">
      <legend class="soft">{words.timing}</legend>
      <div class="exercise-fields">
        <Seconds label={words.after} value={after} onChange={(after) => set({ after })} />
        <Seconds label={words.within} value={within} onChange={(within) => set({ within })} />
        <Seconds label={words.atLeast} value={least} onChange={(min) => setLasts(min, most)} />
        <Seconds label={words.atMost} value={most} onChange={(max) => setLasts(least, max)} />
      </div>
      {lasts && <small>{words.holdsUp}</small>}
    </fieldset>
  );
}
