// The editor's form: the size of the map, the game's numbers, and the level's words.

import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { GameWithLevels } from "../../../../games/core/definition";
import { LANGUAGES, type Language } from "../../../../common/language";
import { withSize } from "../../../../games/core/levels/edit";
import { isTrack, type Range } from "../../../../games/core/levels/level";
import { CAPTIONS } from "../../../../games/core/levels/text";
import { badValue } from "../../../../games/core/messages/settings";
import { readSetting } from "../../../../games/core/settings";
import { settingWords } from "../../../../games/core/words";
import { Icon } from "../../ui/icon";
import { unbroken } from "../../ui/typography";
import type { Draft } from "./draft";
import { EDITOR_WORDS } from "./words";

/** What each part of the editor is given. */
export interface EditorProps {
  readonly game: GameWithLevels;
  readonly draft: Draft;
  readonly lang: Language;
}

/** The map's size, and the numbers that the game declares. */
export function NumberFields({ game, draft, lang }: EditorProps): VNode {
  const words = EDITOR_WORDS[lang];
  const { levels } = game;
  const { rows, numbers } = draft.level;
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const resize = (wide: number, high: number): void =>
    draft.change((level) => withSize(levels, level, wide, high));
  return (
    <section class="panel editor-numbers">
      <h2>{words.settings}</h2>
      <NumberField
        label={isTrack(levels) ? words.cells : words.columns}
        {...{ range: levels.width, value: width, lang }}
        change={(wide) => resize(wide, height)}
      />
      {!isTrack(levels) && (
        <NumberField
          {...{ label: words.rows, range: levels.height, value: height, lang }}
          change={(high) => resize(width, high)}
        />
      )}
      {Object.entries(levels.numbers).map(([name, range]) => (
        <NumberField
          label={settingWords(game.words[lang], name).label}
          {...{ range, value: numbers[name] ?? range.default, lang }}
          change={(value) =>
            draft.change((level) => ({ ...level, numbers: { ...level.numbers, [name]: value } }))
          }
        />
      ))}
    </section>
  );
}

interface NumberFieldProps {
  readonly label: string;
  readonly range: Range;
  readonly value: number;
  readonly lang: Language;
  change(value: number): void;
}

/** A typed number counts once the field is left: on its way to 12, a 1 must not cut the map. */
function NumberField({ label, range: { min, max }, value, lang, change }: NumberFieldProps): VNode {
  const words = EDITOR_WORDS[lang];
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const [refused, setRefused] = useState<string>();
  const spec = { kind: "integer", min, max } as const;

  function take(given: string | number): void {
    const number = readSetting(spec, given);
    setTyped(undefined);
    setRefused(typeof number === "number" ? undefined : String(given));
    if (typeof number === "number") change(number);
  }

  return (
    <div class="editor-number">
      <label for={id}>{label}</label>
      <button
        class="button"
        aria-label={words.less(label)}
        aria-disabled={value <= min}
        onClick={() => take(Math.max(min, value - 1))}
      >
        <Icon name="minus" />
      </button>
      <input
        id={id}
        inputMode="numeric"
        autocomplete="off"
        value={typed ?? value}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => take(currentTarget.value)}
        onBlur={() => setTyped(undefined)}
      />
      <button
        class="button"
        aria-label={words.more(label)}
        aria-disabled={value >= max}
        onClick={() => take(Math.min(max, value + 1))}
      >
        <Icon name="plus" />
      </button>
      {refused !== undefined && (
        <small class="note bad" role="alert">
          {unbroken(badValue(refused, spec, lang))}
        </small>
      )}
    </div>
  );
}

/** The title and the idea: in the page's language, and one step away in the other. */
export function CaptionFields({ draft, lang }: EditorProps): VNode {
  const words = EDITOR_WORDS[lang];
  const others = LANGUAGES.filter((each) => each !== lang);
  const { title, idea } = draft.level;
  // A translation that came with an opened level must not go out unseen with the new one.
  const wasTranslated = useRef(false);
  wasTranslated.current ||= others.some((other) => title[other] || idea[other]);
  const fields = (language: Language): VNode[] =>
    (["title", "idea"] as const).map((caption) => (
      <label class="field" key={caption + language}>
        {language === lang ? words[caption] : `${words[caption]} ${words.inLanguage[language]}`}
        <input
          lang={language}
          autocomplete="off"
          maxLength={CAPTIONS[caption].maxLength}
          value={draft.level[caption][language] ?? ""}
          onInput={({ currentTarget: { value } }) =>
            draft.change(
              (level) => ({ ...level, [caption]: { ...level[caption], [language]: value } }),
              caption + language,
            )
          }
        />
      </label>
    ));
  return (
    <section class="panel stack">
      <h2>{words.captions}</h2>
      {fields(lang)}
      <details open={wasTranslated.current}>
        <summary>{words.translation}</summary>
        <div class="stack">{others.map(fields)}</div>
      </details>
    </section>
  );
}
