// Where a draft can come from: an address, a file, or one of the shipped levels.

import type { VNode } from "preact";
import type { Language } from "../../../../common/language";
import type { Level, Levels } from "../../../../games/core/levels/level";
import { MAX_LEVEL_MEGABYTES } from "../../../../games/core/levels/option";
import { parseLevel } from "../../../../games/core/levels/parse";
import { levelProblem } from "../../../../games/core/levels/problem-words";
import { shippedNamed } from "../../../../games/core/levels/shipped";
import { LEVEL_WORDS, levelTitle } from "../../../../games/core/levels/words";
import { fileProblem } from "../../../../games/core/messages/files";
import { fail, ok, type Result } from "../../../../common/result";
import { decodeExactly } from "../../../../common/text";
import { bytesOf } from "../../play/chosen-file";
import { FileButton } from "../../ui/file-button";
import { Icon } from "../../ui/icon";
import { startFrom } from "./draft";
import type { EditorProps } from "./fields";
import { EDITOR_WORDS } from "./words";

/** A level to edit. One that cannot be won opens too, so that it can be mended. */
export type Opened = Result<Level, { code: "badLevel"; say(lang: Language): string }>;

/** The level that an address names or carries, if it has one. */
export function levelFromAddress(levels: Levels, query: URLSearchParams): Opened | undefined {
  const value = query.get("level");
  return value === null ? undefined : levelNamed(levels, value);
}

function levelNamed(levels: Levels, value: string): Opened {
  const shipped = shippedNamed(levels, value);
  return shipped ? ok(startFrom(shipped)) : fromText(levels, value);
}

/** A button for a file, and a list of the shipped levels. */
export function Sources({
  game: { levels },
  lang,
  open,
}: EditorProps & { open(opened: Opened): void }): VNode {
  const words = EDITOR_WORDS[lang];
  return (
    <section class="panel stack">
      <label class="field">
        {words.startFrom}
        <select
          onChange={({ currentTarget: { value } }) => value && open(levelNamed(levels, value))}
        >
          <option value="">{words.choose}</option>
          {levels.shipped.map((level) => (
            <option value={level.name}>{levelTitle(levels, level, lang)}</option>
          ))}
        </select>
      </label>
      <FileButton onFiles={([file]) => file && void fromFile(levels, file).then(open)}>
        <Icon name="open" />
        {words.open}
      </FileButton>
    </section>
  );
}

async function fromFile(levels: Levels, file: File): Promise<Opened> {
  const { name } = file;
  const bytes = await bytesOf(file, MAX_LEVEL_MEGABYTES);
  const text = bytes.ok ? decodeExactly(bytes.value, name) : bytes;
  return text.ok
    ? fromText(levels, text.value, name)
    : refuse((lang) => fileProblem(text.error, lang));
}

function fromText(levels: Levels, text: string, file?: string): Opened {
  const level = parseLevel(levels, text);
  return level.ok
    ? level
    : refuse((lang) => levelProblem(levels, level.error, lang, file ?? LEVEL_WORDS[lang].level));
}

function refuse(say: (lang: Language) => string): Opened {
  return fail({ code: "badLevel", say });
}
