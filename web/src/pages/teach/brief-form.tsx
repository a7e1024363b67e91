import type { VNode } from "preact";
import { MICROBIT_FORMS } from "../../../../classroom/assignment";
import { MAX_POINTS } from "../../../../classroom/rubric";
import type { Language } from "../../../../common/language";
import { inOneLanguage } from "../../../../exercises/drafts/draft";
import { readWork } from "../../exercises/dropped-work";
import { NumberField, TextField, Tick, WordsField } from "../../exercises/fields";
import { explainDrop } from "../../exercises/trouble-words";
import { ask } from "../../exercises/warm-marker";
import { chosenFiles } from "../../ui/dropped-files";
import { FileButton } from "../../ui/file-button";
import { Icon } from "../../ui/icon";
import { notify } from "../../ui/notices";
import type { Draft } from "./use-draft";
import { WORDS } from "./words";

interface Props {
  readonly draft: Draft;
  /** Whether each text has a field for each language. */
  readonly hasBoth: boolean;
  onBoth(hasBoth: boolean): void;
  readonly lang: Language;
}

/** All that a pupil is told: the title, the brief and the starter code. */
export function BriefForm({ draft, hasBoth, onBoth, lang }: Props): VNode {
  const words = WORDS[lang];
  const { title, brief, starter, outOf } = draft.exercise;
  const setBoth = (isWanted: boolean): void => {
    onBoth(isWanted);
    if (!isWanted) draft.change(inOneLanguage(draft.exercise, lang));
  };
  return (
    <section class="panel stack">
      <h2>{words.briefHeading}</h2>
      <WordsField
        label={words.title}
        value={title}
        isTranslated={hasBoth}
        onChange={(title) => draft.change({ title })}
      />
      <WordsField
        label={words.brief}
        value={brief}
        rows={3}
        placeholder={words.briefHint}
        isTranslated={hasBoth}
        onChange={(brief) => draft.change({ brief })}
      />
      <div class="exercise-fields">
        <NumberField
          label={words.outOf}
          value={outOf}
          {...{ min: 1, max: MAX_POINTS, decimals: 2 }}
          onChange={(outOf) => draft.change({ outOf })}
        />
        <Tick label={words.both} value={hasBoth} onChange={setBoth} />
      </div>
      <details>
        <summary>{starter?.trim() ? words.hasStarter : words.noStarter}</summary>
        <div class="stack">
          <TextField
            label={words.starter}
            value={starter ?? ""}
            rows={8}
            isCode
            onChange={(starter) => draft.change({ starter })}
          />
          <div>
            <FileButton onFiles={(files) => void takeStarter(files, draft)}>
              <Icon name="open" /> {words.starterFile}
            </FileButton>
          </div>
        </div>
      </details>
    </section>
  );
}

async function takeStarter(files: File[], draft: Draft): Promise<void> {
  const [{ contents }] = await readWork(chosenFiles(files), MICROBIT_FORMS, true);
  if (!contents.ok) return notify((lang) => explainDrop(contents.error, lang));
  const code = await ask((service) => service.codeIn(contents.value));
  if (code.ok && code.value?.trim()) draft.change({ starter: code.value });
  else notify((lang) => WORDS[lang].noCode);
}
