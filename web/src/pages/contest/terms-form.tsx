import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { MAX_BOTS } from "../../../../bots/contest/limits";
import { CONTEST_WORDS } from "../../../../bots/contest/words";
import { gameOf, PLAYABLE } from "../../../../bots/playable";
import type { Language } from "../../../../common/language";
import { shippedNamed } from "../../../../games/core/levels/shipped";
import { levelTitle } from "../../../../games/core/levels/words";
import { PLAY_WORDS } from "../../../../games/core/messages/play";
import { settingWords } from "../../../../games/core/words";
import { BotSettings, withSetting } from "../../play/bot-settings";
import { FileField } from "../../play/file-field";
import { Radios, SettingField } from "../../play/setting-field";
import { GAME_WORDS } from "../../play/words";
import { useWatched } from "../../storage/watched";
import { Icon } from "../../ui/icon";
import { unbroken } from "../../ui/typography";
import { chosenTerms, drops, isProjecting, start, trouble } from "./desk";
import { entrantsOf } from "./roster";
import { specOf, type NumberName, type Terms } from "./terms";
import { WORDS } from "./words";

interface Props {
  readonly terms: Terms;
  readonly lang: Language;
}

/** The game, its settings, and the buttons that start a contest. */
export function TermsForm({ lang }: { lang: Language }): VNode {
  const words = WORDS[lang];
  const terms = useWatched(chosenTerms);
  const why = useWatched(trouble);
  const count = entrantsOf(useWatched(drops)).length;
  const form = useRef<HTMLFormElement>(null);
  const titles = PLAYABLE.map((game) => [game.rules.name, game.words[lang].title]);
  const obstacle =
    (count === 0 && words.needsBots) ||
    (count > MAX_BOTS && CONTEST_WORDS[lang].tooManyBots(MAX_BOTS)) ||
    (!terms && words.needsGame);

  function begin(onProjector: boolean): void {
    // A browser can point at a wrong value only if it is in sight.
    form.current?.querySelector("details :invalid")?.closest("details")?.setAttribute("open", "");
    if (!terms || obstacle || !form.current?.reportValidity()) return;
    isProjecting.set(onProjector);
    void start({ ...terms, seed: terms.seed?.trim() || undefined }, lang);
  }

  return (
    <form
      ref={form}
      class="panel stack contest-terms"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        begin(false);
      }}
    >
      <Radios
        words={{ label: words.game, choices: Object.fromEntries(titles) }}
        values={PLAYABLE.map(({ rules }) => rules.name)}
        current={terms?.game}
        choose={(game) => chosenTerms.set({ ...terms, game: String(game), given: {}, files: {} })}
      />
      {terms && <Fields terms={terms} lang={lang} />}
      {why && (
        <p class="note bad" role="alert">
          {unbroken(why[lang])}
        </p>
      )}
      <div class="row">
        <button class="button primary big" disabled={!!obstacle}>
          <Icon name="play" />
          {words.start}
        </button>
        <button type="button" class="button" disabled={!!obstacle} onClick={() => begin(true)}>
          <Icon name="whole" />
          {words.startOnProjector}
        </button>
      </div>
      {obstacle && <p class="soft">{obstacle}</p>}
    </form>
  );
}

function change(changes: (terms: Terms) => Partial<Terms>): void {
  const terms = chosenTerms.value;
  if (terms) chosenTerms.set({ ...terms, ...changes(terms) });
}

function Fields({ terms, lang }: Props): VNode {
  const words = WORDS[lang];
  // The form comes back when a contest cannot start, and the setting at fault must then be in sight.
  const [wasRefused] = useState(Boolean(trouble.value));
  const number = (name: NumberName): VNode => (
    <SettingField
      words={{ label: words.numbers[name] }}
      spec={specOf(terms, name)}
      value={terms[name]}
      lang={lang}
      change={(value) => change(() => ({ [name]: value }))}
    />
  );
  return (
    <>
      <div class="settings">
        {number("games")}
        <label class="field">
          {PLAY_WORDS[lang].seed}
          <input
            value={terms.seed ?? ""}
            autocomplete="off"
            onInput={({ currentTarget }) => change(() => ({ seed: currentTarget.value }))}
          />
          <small class="soft">{words.seedHelp}</small>
        </label>
      </div>
      <details open={wasRefused}>
        <summary>{GAME_WORDS[lang].moreSettings}</summary>
        <div class="settings" key={terms.game}>
          <GameSettings terms={terms} lang={lang} />
          {number("maxTurns")}
          {number("seconds")}
        </div>
      </details>
    </>
  );
}

function GameSettings({ terms, lang }: Props): VNode {
  const game = gameOf(terms);
  const { given } = terms;
  const { levels } = game;
  return (
    <>
      <BotSettings {...{ game, given, lang }} change={(given) => change(() => ({ given }))} />
      {levels && (
        <label class="field wide">
          {WORDS[lang].ourLevel}
          <select
            value={shippedNamed(levels, String(given.level))?.name ?? ""}
            onChange={({ currentTarget: { value } }) =>
              change(() => ({ given: withSetting(given, "level", value || undefined) }))
            }
          >
            <option value="">{WORDS[lang].noLevel}</option>
            {levels.shipped.map((level) => (
              <option value={level.name}>{levelTitle(levels, level, lang)}</option>
            ))}
          </select>
        </label>
      )}
      {Object.keys(game.fileOptions?.takes ?? {}).map((option) => (
        <FileField
          words={settingWords(game.words[lang], option)}
          value={given[option]}
          lang={lang}
          takesSeveral={false}
          add={(files) => change(() => ({ files }))}
          change={(value) => change((now) => ({ given: withSetting(now.given, option, value) }))}
        />
      ))}
    </>
  );
}
