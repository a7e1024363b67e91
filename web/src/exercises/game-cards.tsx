import type { VNode } from "preact";
import { useReducer } from "preact/hooks";
import type { Language } from "../../../common/language";
import { filledIn } from "../../../exercises/drafts/draft";
import { freshSeed } from "../../../exercises/games/read";
import { useShelved } from "../storage/use-shelved";
import { ConfirmedButton } from "../ui/confirmed-button";
import { Icon } from "../ui/icon";
import { unbroken } from "../ui/typography";
import { ExerciseCard } from "./cards";
import { editGame, formAddress, GAME_DRAFTS } from "./game-drafts";
import { GAME_EXERCISE_WORDS } from "./game-words";

/** A teacher's game exercises, and the way to make one. */
export function GameCards({ lang }: { lang: Language }): VNode {
  const words = GAME_EXERCISE_WORDS[lang];
  const drafts = useShelved(GAME_DRAFTS);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  return (
    <>
      <h2>{words.heading}</h2>
      <p class="soft">{unbroken(words.about)}</p>
      <div>
        <a class="button primary" href={formAddress()}>
          <Icon name="robot" /> {words.make}
        </a>
      </div>
      {drafts.length > 0 && (
        <ul class="exercise-cards">
          {drafts.map((draft) => (
            <ExerciseCard
              key={draft.id}
              exercise={draft.thing}
              address={formAddress(draft.id)}
              lang={lang}
            >
              <a class="button" href={formAddress(draft.id)}>
                <Icon name="open" /> {words.open}
              </a>
              <button
                class="button"
                onClick={() => editGame({ ...draft.thing, seed: freshSeed() })}
              >
                <Icon name="copy" /> {words.duplicate}
              </button>
              <ConfirmedButton
                lang={lang}
                label={words.remove}
                warning={unbroken(words.removing(filledIn(draft.thing.title)[lang]))}
                onConfirmed={() => redraw(GAME_DRAFTS.remove(draft))}
              />
            </ExerciseCard>
          ))}
        </ul>
      )}
    </>
  );
}
