import type { VNode } from "preact";
import type { Language } from "../../../../common/language";
import {
  GAME_LIMITS,
  type GameCheck,
  type UnseenCheck,
} from "../../../../exercises/games/exercise";
import { usualName } from "../../../../exercises/games/words";
import type { GameDefinition } from "../../../../games/core/definition";
import { NumberField, OptionalNumber, Tick } from "../../exercises/fields";
import { HeadForm } from "../../exercises/head-form";
import { BotSettings } from "../../play/bot-settings";
import { GAME_WORDS } from "../../play/words";
import { Icon } from "../../ui/icon";
import { unbroken } from "../../ui/typography";
import { LevelsFields } from "./levels-fields";
import { WORDS } from "./words";

interface Props<Check> {
  readonly check: Check;
  readonly game: GameDefinition;
  readonly lang: Language;
  onChange(check: Check): void;
}

/** One check: what it asks, and what it is worth. */
export function CheckForm(
  props: Props<GameCheck> & { number: number; isTranslated: boolean; onRemove(): void },
): VNode {
  const { check, game, number, isTranslated, lang, onChange, onRemove } = props;
  const words = WORDS[lang];
  const heading = `${number}. ${words.sorts["games" in check ? "games" : "levels"]}`;
  return (
    <section class="panel stack" aria-label={heading}>
      <div class="row game-exercise-top">
        <h2>{heading}</h2>
        <button class="button quiet" aria-label={words.remove(heading)} onClick={onRemove}>
          <Icon name="trash" />
        </button>
      </div>
      {"games" in check ? (
        <UnseenFields {...{ check, game, lang, onChange }} />
      ) : (
        game.levels && <LevelsFields {...{ check, lang, onChange }} levels={game.levels} />
      )}
      <HeadForm
        {...{ check, isTranslated, lang, onChange }}
        usualName={usualName(check, game)[lang]}
      />
    </section>
  );
}

function UnseenFields({ check, game, lang, onChange }: Props<UnseenCheck>): VNode {
  const words = WORDS[lang];
  return (
    <>
      <p class="soft">{unbroken(words.unseenHelp)}</p>
      <div class="exercise-fields">
        <NumberField
          label={words.games}
          value={check.games}
          {...{ min: 1, max: GAME_LIMITS.games }}
          onChange={(games) => onChange({ ...check, games })}
        />
        <OptionalNumber
          label={words.mean}
          value={check.mean}
          {...{ min: 1, max: GAME_LIMITS.mean, decimals: 1 }}
          onChange={(mean) => onChange({ ...check, mean })}
        />
        {!game.contest?.isEndless && (
          <Tick
            label={words.wins}
            value={check.wins}
            onChange={(wins) => onChange({ ...check, wins })}
          />
        )}
      </div>
      <details>
        <summary>{GAME_WORDS[lang].moreSettings}</summary>
        <div class="settings">
          <BotSettings
            game={game}
            given={check.settings}
            lang={lang}
            change={(settings) => onChange({ ...check, settings })}
          />
        </div>
      </details>
    </>
  );
}
