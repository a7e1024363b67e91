import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FILE_CRITERIA } from "../../../../classroom/judges/reason";
import type { Language } from "../../../../common/language";
import { nextHead } from "../../../../exercises/drafts/draft";
import type { Check } from "../../../../exercises/format/exercise";
import { Icon } from "../../ui/icon";
import { notify } from "../../ui/notices";
import type { Sample } from "./kept-programs";
import { Showing } from "./showing";
import { WORDS } from "./words";

interface Props {
  readonly checks: readonly Check[];
  readonly solution: Sample | undefined;
  readonly isTranslated: boolean;
  readonly lang: Language;
  /** `isToEdit` is for a check that is of no use until it is filled in. */
  onAdd(checks: readonly Check[], isToEdit: boolean): void;
}

/** The ways to get one more check: show it, write it, or ask for something of the files. */
export function AddCheck({ checks, solution, isTranslated, lang, onAdd }: Props): VNode {
  const words = WORDS[lang].add;
  const [isShowing, setShowing] = useState(false);
  const unasked = FILE_CRITERIA.filter(
    (asks) => !checks.some((one) => "asks" in one && one.asks === asks),
  );
  const show = (): void =>
    solution ? setShowing(true) : notify((each) => WORDS[each].add.needsSolution);
  return (
    <>
      <div class="row">
        <button class="button primary" onClick={show}>
          <Icon name="play" /> {words.show}
        </button>
        <button class="button" onClick={() => onAdd([{ ...nextHead(checks), steps: [] }], true)}>
          <Icon name="plus" /> {words.write}
        </button>
      </div>
      <div class="row">
        {unasked.map((asks) => (
          <button
            key={asks}
            class="button"
            onClick={() => onAdd([{ ...nextHead(checks), asks }], false)}
          >
            <Icon name="plus" /> {words[asks]}
          </button>
        ))}
      </div>
      {isShowing && solution && (
        <Showing
          {...{ checks, solution, isTranslated, lang }}
          onClose={() => setShowing(false)}
          onKeep={(shown) => {
            setShowing(false);
            onAdd(shown, false);
          }}
        />
      )}
    </>
  );
}
