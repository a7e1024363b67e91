import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { MICROBIT_FORMS } from "../../../../classroom/assignment";
import type { Language } from "../../../../common/language";
import { SITE_WORDS } from "../../shell/words";
import { copyText } from "../../ui/clipboard";
import { download } from "../../ui/download";
import { Icon } from "../../ui/icon";
import { WORDS } from "./words";

/** A comment, an import or the head of a block, as only Python writes them. */
const PYTHON = /^(#|import \w+$|(def|while|for|if) .*:$)/m;

const MOST_ROWS = 14;

/** The code that a pupil starts from, to copy into an editor or to download. */
export function Starter({ code, lang }: { code: string; lang: Language }): VNode {
  const words = WORDS[lang];
  const field = useRef<HTMLTextAreaElement>(null);
  const [isCopied, setCopied] = useState<boolean>();
  const isPython = PYTHON.test(code) || MICROBIT_FORMS.pasted?.py?.test(code);
  const file = isPython ? "main.py" : "main.ts";
  return (
    <>
      <label class="field">
        {isPython ? words.pythonStarter : words.starter}
        <textarea
          ref={field}
          class="exercise-code"
          readOnly
          rows={Math.min(code.split("\n").length, MOST_ROWS)}
          value={code}
        />
      </label>
      <div class="row">
        <button class="button" onClick={() => void copyText(field.current).then(setCopied)}>
          <Icon name="copy" /> {words.copy}
        </button>
        <button class="button" onClick={() => download(file, code, "application/octet-stream")}>
          <Icon name="download" /> {file}
        </button>
        <span role="status">
          {isCopied !== undefined && (isCopied ? SITE_WORDS[lang].copied : words.copyByHand)}
        </span>
      </div>
    </>
  );
}
