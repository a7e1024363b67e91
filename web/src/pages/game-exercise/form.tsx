import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { gameOf } from "../../../../bots/playable";
import { MAX_POINTS } from "../../../../classroom/rubric";
import type { Language } from "../../../../common/language";
import { EXERCISE_LIMITS } from "../../../../exercises/format/exercise";
import { nextCheck } from "../../../../exercises/games/draft";
import type { GameExercise } from "../../../../exercises/games/exercise";
import { NumberField, Tick, WordsField } from "../../exercises/fields";
import { Icon } from "../../ui/icon";
import { Actions } from "./actions";
import { CheckForm } from "./check-form";
import { WORDS } from "./words";

interface Props {
  readonly id: string;
  readonly draft: GameExercise;
  readonly lang: Language;
  onChange(draft: GameExercise): void;
}

/** The brief, the checks, and what can be done with them. */
export function Form({ id, draft, lang, onChange }: Props): VNode {
  const words = WORDS[lang];
  const { title, brief, outOf, checks } = draft;
  const game = gameOf(draft);
  const change = (changes: Partial<GameExercise>): void => onChange({ ...draft, ...changes });
  const hasTwo = [title, brief].some(({ en, fr }) => en !== fr);
  const [isTranslated, setTranslated] = useState(hasTwo);
  const adder = (sort: "levels" | "games"): VNode => (
    <button
      class="button"
      disabled={checks.length >= EXERCISE_LIMITS.checks}
      onClick={() => change({ checks: [...checks, nextCheck(checks, sort)] })}
    >
      <Icon name="plus" /> {words.sorts[sort]}
    </button>
  );
  return (
    <>
      <section class="panel stack">
        <h2>{words.told(game.words[lang].title)}</h2>
        <WordsField
          label={words.title}
          value={title}
          isTranslated={isTranslated}
          onChange={(title) => change({ title })}
        />
        <WordsField
          label={words.brief}
          value={brief}
          rows={3}
          isTranslated={isTranslated}
          onChange={(brief) => change({ brief })}
        />
        <div class="exercise-fields">
          <NumberField
            label={words.outOf}
            value={outOf}
            {...{ min: 1, max: MAX_POINTS, decimals: 2 }}
            onChange={(outOf) => change({ outOf })}
          />
          <Tick label={words.both} value={isTranslated} onChange={setTranslated} />
        </div>
      </section>
      {checks.map((check, i) => (
        <CheckForm
          key={`${i}/${checks.length}`}
          {...{ check, game, isTranslated, lang }}
          number={i + 1}
          onChange={(changed) => change({ checks: checks.with(i, changed) })}
          onRemove={() => change({ checks: checks.toSpliced(i, 1) })}
        />
      ))}
      <div class="row">
        {game.levels && adder("levels")}
        {adder("games")}
      </div>
      <Actions id={id} draft={draft} lang={lang} />
    </>
  );
}
