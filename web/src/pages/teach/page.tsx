import type { VNode } from "preact";
import { useReducer, useState } from "preact/hooks";
import type { InputFile } from "../../../../common/input-files";
import type { Language } from "../../../../common/language";
import { BLANK, filledIn, finished } from "../../../../exercises/drafts/draft";
import { lacksOf } from "../../../../exercises/drafts/lacks";
import type { Exercise } from "../../../../exercises/format/exercise";
import { ExerciseCard, OURS } from "../../exercises/cards";
import { openExerciseFile } from "../../exercises/exercise-file";
import { FileDrop } from "../../exercises/file-drop";
import { addressOfCopy } from "../../exercises/functions";
import { TeachersFunctions } from "../../exercises/functions-cards";
import { GameCards } from "../../exercises/game-cards";
import { editGame } from "../../exercises/game-drafts";
import { GiveButton } from "../../exercises/give";
import { DRAFTS } from "../../exercises/own";
import { keepMarkerOffline } from "../../marking/marker";
import { keepPageOffline } from "../../offline/setup";
import { makeAddress } from "../../shell/address";
import type { PageProps } from "../../shell/page";
import { go } from "../../shell/router";
import type { Shelved } from "../../storage/shelf";
import { useShelved } from "../../storage/use-shelved";
import { ConfirmedButton } from "../../ui/confirmed-button";
import { Icon } from "../../ui/icon";
import { unbroken } from "../../ui/typography";
import { Editor } from "./editor";
import { forgetPrograms } from "./kept-programs";
import { WORDS } from "./words";
import "./teach.css";

keepMarkerOffline();
keepPageOffline("exercise");

const NEW = "new";

/** `#/teach` lists the exercises, `#/teach/ID` changes a draft, and `#/teach/new` starts one. */
export function Page({ lang, path: [id] }: PageProps): VNode {
  const [shelved] = useState(() => (id ? DRAFTS.find(id) : undefined));
  if (shelved || id === NEW) return <Editor shelved={shelved} first={BLANK} lang={lang} />;
  return <Library isLost={id !== undefined} lang={lang} />;
}

function Library({ isLost, lang }: { isLost: boolean; lang: Language }): VNode {
  const words = WORDS[lang];
  const drafts = useShelved(DRAFTS);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const remove = (draft: Shelved<Exercise>): void => {
    DRAFTS.remove(draft);
    if (!DRAFTS.find(draft.id)) void forgetPrograms(draft.id);
    redraw(undefined);
  };
  return (
    <div class="stack exercise-page">
      {isLost && <p class="note warn">{words.lost}</p>}
      <div class="teach-start">
        <a class="button primary big" href={`#/teach/${NEW}`}>
          <Icon name="plus" /> {words.make}
        </a>
        <FileDrop label={words.openFile} onFiles={(files) => void open(files)}>
          {words.dropFile}
        </FileDrop>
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
      <GameCards lang={lang} />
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
      <TeachersFunctions lang={lang} />
    </div>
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
function edit(exercise: Exercise): void {
  go(`#/teach/${DRAFTS.keep(exercise).id}`);
}

async function open([file]: readonly InputFile[]): Promise<void> {
  const exercise =
    file && (await openExerciseFile(file, editGame, (asked) => go(addressOfCopy(asked))));
  if (exercise) edit(exercise);
}
