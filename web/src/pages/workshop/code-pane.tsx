import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { usageOf } from "../../../../bots/functions";
import type { Language } from "../../../../common/language";
import type { Lit } from "../../coding/lit-line";
import { PythonEditor } from "../../coding/python-editor";
import { Dialog } from "../../ui/dialog";
import { Waiting } from "../../ui/guard";
import { Icon } from "../../ui/icon";
import { useLoaded } from "../../ui/loaded";
import { notify } from "../../ui/notices";
import { unbroken } from "../../ui/typography";
import { modeOf, type Draft } from "./draft";
import { Files } from "./files";
import { WORKSHOP_WORDS } from "./words";

import "./code-pane.css";

interface CodeProps {
  readonly draft: Draft;
  readonly lit: Lit | undefined;
  readonly lang: Language;
}

// It starts in sight where there is room, and the choice carries over from one task to the next.
let wasPythonShown = matchMedia("(min-width: 84rem)").matches;

/** The program, in blocks or in Python, with all that can be done with it. */
export function CodePane({ draft, lit, lang }: CodeProps): VNode {
  const words = WORKSHOP_WORDS[lang];
  const program = draft.program.value;
  const [showsPython, setShowsPython] = useState(wasPythonShown);
  const [showsFunctions, setShowsFunctions] = useState(false);
  wasPythonShown = showsPython;
  return (
    <section class="workshop-code" aria-label={words.program}>
      <div class="workshop-bar">
        <div class="workshop-modes">
          {(["blocks", "python"] as const).map((mode) => (
            <button
              class="button"
              aria-pressed={mode === modeOf(program)}
              onClick={() => draft.switchTo(mode)}
            >
              {words.modes[mode]}
            </button>
          ))}
        </div>
        {program.blocks ? (
          <button
            class="button quiet"
            aria-expanded={showsPython}
            onClick={() => setShowsPython(!showsPython)}
          >
            <span class="workshop-sign" aria-hidden="true">
              &lt;/&gt;
            </span>
            <span class="workshop-label">{words.showPython}</span>
          </button>
        ) : (
          <button class="button quiet" onClick={() => setShowsFunctions(true)}>
            <Icon name="help" />
            <span class="workshop-label">{words.functions}</span>
          </button>
        )}
        <Files {...{ draft, lang }} />
      </div>
      <div class="workshop-editors" key={draft.openings}>
        {program.blocks ? (
          <Blocks {...{ draft, lit, lang }} />
        ) : (
          <PythonEditor
            {...{ lit, lang }}
            source={program.source}
            functions={draft.functions}
            onChange={(source) => draft.setSource(source)}
          />
        )}
        {program.blocks && showsPython && (
          <div class="workshop-mirror">
            <PythonEditor {...{ lit, lang }} source={program.source} />
            <button class="button" onClick={() => draft.carryOn()}>
              {words.carryOn}
            </button>
          </div>
        )}
      </div>
      {showsFunctions && <Functions {...{ draft, lang }} close={() => setShowsFunctions(false)} />}
    </section>
  );
}

/** Blockly is large, so it is loaded only for a program in blocks. */
function Blocks({ draft, lit, lang }: CodeProps): VNode {
  const { value, hasFailed } = useLoaded(() => import("../../coding/blocks/editor"), []);
  const { blocks } = draft.program.value;
  if (!value || !blocks) return <Waiting hasFailed={hasFailed} />;
  function onDamaged(): void {
    draft.carryOn();
    notify((each) => WORKSHOP_WORDS[each].damaged);
  }
  return (
    <value.BlocksEditor
      {...{ blocks, lit, lang, onDamaged }}
      functions={draft.functions}
      tools={draft.place.step?.tools}
      onChange={(changed) => draft.setBlocks(changed)}
    />
  );
}

function Functions({ draft, lang, close }: Omit<CodeProps, "lit"> & { close(): void }): VNode {
  const tools = draft.place.step?.tools;
  return (
    <Dialog title={WORKSHOP_WORDS[lang].functions} onClose={close}>
      <dl class="workshop-functions">
        {draft.functions
          .filter(({ name }) => tools?.includes(name) ?? true)
          .map((each) => (
            <div>
              <dt>
                {each.parameters?.[0]?.isOptional && <code>{each.name}(), </code>}
                <code>{usageOf("python", each)}</code>
              </dt>
              <dd>{unbroken(each.help[lang])}</dd>
            </div>
          ))}
      </dl>
    </Dialog>
  );
}
