import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Language, Translated } from "../../../common/language";
import { Dialog } from "./dialog";
import { Icon } from "./icon";

const CANCEL: Translated<string> = { en: "Cancel", fr: "Annuler" };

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
              {CANCEL[lang]}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
