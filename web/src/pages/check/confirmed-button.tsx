import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../../../../common/language";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { WORDS } from "./words";

interface Props {
  readonly lang: Language;
  readonly label: string;
  /** What would be lost. */
  readonly warning: string;
  onConfirmed(): void;
}

/** A button that throws work away, and so asks first. */
export function ConfirmedButton({ lang, label, warning, onConfirmed }: Props): VNode {
  const [isAsking, setAsking] = useState(false);
  const confirm = (): void => {
    setAsking(false);
    onConfirmed();
  };
  return (
    <>
      <button class="button" onClick={() => setAsking(true)}>
        <Icon name="trash" /> {label}
      </button>
      {isAsking && (
        <Dialog title={label} onClose={() => setAsking(false)}>
          <p>{warning}</p>
          <div class="row">
            <button class="button primary" onClick={confirm}>
              {label}
            </button>
            <button class="button" onClick={() => setAsking(false)}>
              {WORDS[lang].cancel}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
