import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { formatNumber } from "../../../../common/format";
import { readAtMost } from "../../../../common/input-files";
import type { Language } from "../../../../common/language";
import { inputProblem } from "../../../../common/input-file-words";
import { fileProblem } from "../../../../games/core/messages/files";
import { decodeExactly } from "../../../../common/text";
import { parseOutOf } from "../../../../classroom/marking/marked";
import { REPORT_WORDS } from "../../../../classroom/report/words";
import { loadAsset } from "../../shell/assets";
import { download } from "../../ui/download";
import { chosenFiles } from "../../ui/dropped-files";
import { FileButton } from "../../ui/file-button";
import { put } from "./kept-work";
import { setRubric, setTemplate } from "./marking";
import type { ClassRecord } from "./work-format";
import { WORDS } from "./words";

/** The command's `--out-of`, `--rubric` and `--template`. */
export function Settings({ settings, lang }: { settings: ClassRecord; lang: Language }): VNode {
  const words = WORDS[lang];
  const [problem, setProblem] = useState<string>();
  const attempt = (task: Promise<string | undefined>): void =>
    void task.then(setProblem, () => setProblem(words.stalled));
  // Until it is taken, what is typed stands in for the scale. A rubric or an erasure changes that too.
  const [typed, setTyped] = useState<string>();
  const setOutOf = (text: string): void => {
    const outOf = parseOutOf(text);
    setProblem(outOf === undefined ? REPORT_WORDS[lang].badOutOf : undefined);
    setTyped(undefined);
    if (outOf !== undefined) void put({ ...settings, outOf });
  };
  const getExample = async (): Promise<undefined> => {
    download("rubric.yaml", await loadAsset("check/rubric"), "text/yaml");
  };
  return (
    <details class="panel check-settings">
      <summary>{words.settings}</summary>
      <div class="stack">
        <label class="row">
          <b>{words.outOf}</b>
          <input
            inputMode="decimal"
            size={6}
            value={typed ?? formatNumber(settings.outOf, lang)}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            onChange={({ currentTarget }) => setOutOf(currentTarget.value)}
          />
        </label>
        <FileSetting
          lang={lang}
          title={words.rubric}
          help={words.rubricHelp}
          chosen={settings.rubric?.name}
          otherwise={words.usualRubric}
          onFiles={(files) => attempt(takeRubric(files, lang))}
          onForget={() => setProblem(setRubric(undefined, lang))}
        >
          <button class="button" onClick={() => attempt(getExample())}>
            {words.example}
          </button>
        </FileSetting>
        <FileSetting
          lang={lang}
          title={words.template}
          help={words.templateHelp}
          chosen={settings.template?.name}
          otherwise={words.noTemplate}
          onFiles={(files) => attempt(setTemplate(chosenFiles(files), lang))}
          onForget={() => void put({ ...settings, template: undefined })}
        />
        <div role="alert">{problem && <p class="note bad">{problem}</p>}</div>
      </div>
    </details>
  );
}

async function takeRubric(files: File[], lang: Language): Promise<string | undefined> {
  const [file] = chosenFiles(files);
  if (!file) return undefined;
  const bytes = await readAtMost(file, 1);
  if (!bytes.ok) return inputProblem(bytes.error, file.path, lang);
  const text = decodeExactly(bytes.value, file.path);
  return text.ok
    ? setRubric({ name: file.path, text: text.value }, lang)
    : fileProblem(text.error, lang);
}

interface FileSettingProps {
  readonly lang: Language;
  readonly title: string;
  readonly help: string;
  /** The name of the file in use, and what to say when there is none. */
  readonly chosen: string | undefined;
  readonly otherwise: string;
  readonly children?: ComponentChildren;
  onFiles(files: File[]): void;
  onForget(): void;
}

function FileSetting(props: FileSettingProps): VNode {
  const { lang, title, help, chosen, otherwise, children, onFiles, onForget } = props;
  return (
    <div role="group" aria-label={title}>
      <b>{REPORT_WORDS[lang].labelled(title, "")}</b>
      {chosen ?? otherwise}
      <p class="soft">{help}</p>
      <div class="row">
        <FileButton onFiles={onFiles}>{WORDS[lang].choose}</FileButton>
        {chosen !== undefined && (
          <button class="button" onClick={onForget}>
            {WORDS[lang].forget}
          </button>
        )}
        {children}
      </div>
    </div>
  );
}
