// A teacher's list of micro:bit exercises.

import type { VNode } from "preact";
import { useReducer } from "preact/hooks";
import type { Language } from "../../../../common/language";
import { filledIn, finished } from "../../../../exercises/drafts/draft";
import { lacksOf } from "../../../../exercises/drafts/lacks";
import type { Exercise } from "../../../../exercises/format/exercise";
import { ExerciseCard, OURS } from "../../exercises/cards";
import { GiveButton } from "../../exercises/give";
import { DRAFTS } from "../../exercises/own";
import { makeAddress } from "../../shell/address";
import { go } from "../../shell/router";
import type { Shelved } from "../../storage/shelf";
import { useShelved } from "../../storage/use-shelved";
import { ConfirmedButton } from "../../ui/confirmed-button";
import { Icon } from "../../ui/icon";
import { unbroken } from "../../ui/typography";
import { forgetPrograms } from "./kept-programs";
import { WORDS } from "./words";

/** What stands for a draft's id in the address of an exercise that is not begun. */
export const NEW = "new";

/** The way to make one, the teacher's own, then ours. */
export function MicrobitCards({ lang }: { lang: Language }): VNode {
  const words = WORDS[lang];
  const drafts = useShelved(DRAFTS);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const remove = (draft: Shelved<Exercise>): void => {
    DRAFTS.remove(draft);
    if (!DRAFTS.find(draft.id)) void forgetPrograms(draft.id);
    redraw(undefined);
  };
  return (
    <>
      <div>
        <a class="button primary" href={`#/teach/${NEW}`}>
          <Icon name="plus" /> {words.make}
        </a>
      </div>
      {drafts.length > 0 && (
        <>
          <h2>{words.yours}</h2>
          <p class="soft">{unbroken(words.keptHere)}</p>
          <ul class="exercise-cards">
            {drafts.map((draft) => (
              <DraftCard key={draft.id} draft={draft} lang={lang} onRemove={() => remove(draft)} />
            ))}
          </ul>
        </>
      )}
      <h2>{words.ours}</h2>
      <ul class="exercise-cards">
        {OURS.map(({ ref: { name }, exercise }) => (
          <ExerciseCard key={name} exercise={exercise} address={`#/exercise/${name}`} lang={lang}>
            <GiveButton exercise={exercise} name={name} lang={lang} />
            <a class="button" href={makeAddress("check", { exercise: name })}>
              <Icon name="check" /> {words.mark}
            </a>
            <button class="button" onClick={() => edit(exercise)}>
              <Icon name="copy" /> {words.copy}
            </button>
          </ExerciseCard>
        ))}
      </ul>
    </>
  );
}

function DraftCard(props: { draft: Shelved<Exercise>; lang: Language; onRemove(): void }): VNode {
  const { draft, lang, onRemove } = props;
  const { id, thing } = draft;
  const words = WORDS[lang];
  const isFinished = lacksOf(thing).length === 0;
  return (
    <ExerciseCard exercise={thing} address={`#/teach/${id}`} lang={lang}>
      {isFinished && <GiveButton exercise={finished(thing)} lang={lang} />}
      {isFinished && (
        <a class="button" href={makeAddress("check", { own: id })}>
          <Icon name="check" /> {words.mark}
        </a>
      )}
      <a class="button" href={`#/teach/${id}`}>
        <Icon name="settings" /> {isFinished ? words.change : words.finish}
      </a>
      <button class="button" onClick={() => edit(thing)}>
        <Icon name="copy" /> {words.duplicate}
      </button>
      <ConfirmedButton
        lang={lang}
        label={words.remove}
        warning={unbroken(words.removing(filledIn(thing.title)[lang]))}
        onConfirmed={onRemove}
      />
    </ExerciseCard>
  );
}

/** Opens a copy, as a new draft. */
export function edit(exercise: Exercise): void {
  go(`#/teach/${DRAFTS.keep(exercise).id}`);
}
