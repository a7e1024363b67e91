// The exercises of a game's functions, in a pupil's list and in a teacher's.

import type { VNode } from "preact";
import { useReducer, useState } from "preact/hooks";
import type { Language, Translated } from "../../../common/language";
import { writeFunctions, type FunctionsExercise } from "../../../exercises/functions/exercise";
import { starterOf } from "../../../exercises/functions/starter";
import { makeAddress } from "../shell/address";
import { go } from "../shell/router";
import { useShelved } from "../storage/use-shelved";
import { ConfirmedButton } from "../ui/confirmed-button";
import { Dialog } from "../ui/dialog";
import { download } from "../ui/download";
import { Icon } from "../ui/icon";
import { ShareLink } from "../ui/share-link";
import { unbroken } from "../ui/typography";
import { ExerciseCard } from "./cards";
import { plainName } from "./file-names";
import { addressOfCopy, COPIES, OUR_FUNCTIONS, pupilsAddress, WRITE_PATHS } from "./functions";
import { EXERCISE_WORDS } from "./words";

const en = {
  heading: "Write a game, in Python",
  holds:
    "The link holds the handout and the starter. Marking tries more calls than the pupils' own check.",
  file: "Exercise file",
  starter: "Starter file",
  mark: "Mark a class",
  copy: "Copy and change",
  change: "Change",
  remove: "Delete",
  removing: (title: string) => `“${title}” will be deleted. The links that you gave still work.`,
};

const fr: typeof en = {
  heading: "Écrire un jeu, en Python",
  holds:
    "Le lien contient l'énoncé et le fichier de départ. La correction essaie plus d'appels que la vérification des élèves.",
  file: "Fichier de l'exercice",
  starter: "Fichier de départ",
  mark: "Corriger une classe",
  copy: "Copier et modifier",
  change: "Modifier",
  remove: "Supprimer",
  removing: (title) => `« ${title} » sera supprimé. Les liens déjà donnés restent valables.`,
};

const WORDS: Translated<typeof en> = { en, fr };

/** Ours, for a pupil to open. */
export function PupilsFunctions({ lang }: { lang: Language }): VNode {
  return (
    <>
      <h2>{WORDS[lang].heading}</h2>
      <ul class="exercise-cards">
        {OUR_FUNCTIONS.map(({ asked }) => (
          <ExerciseCard
            key={asked.game}
            exercise={asked}
            address={pupilsAddress(asked)}
            lang={lang}
          />
        ))}
      </ul>
    </>
  );
}

/** A teacher's copies and ours, each with what can be done with it. */
export function TeachersFunctions({ lang }: { lang: Language }): VNode {
  const words = WORDS[lang];
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  return (
    <>
      <h2>{words.heading}</h2>
      <ul class="exercise-cards">
        {useShelved(COPIES).map((copy) => {
          const { id, thing } = copy;
          const address = `#/write/${WRITE_PATHS.form}/${id}`;
          return (
            <ExerciseCard key={id} exercise={thing} address={address} lang={lang}>
              <SetAndMark exercise={thing} marked={{ own: id }} lang={lang} />
              <a class="button" href={address}>
                <Icon name="settings" /> {words.change}
              </a>
              <ConfirmedButton
                lang={lang}
                label={words.remove}
                warning={unbroken(words.removing(thing.title[lang]))}
                onConfirmed={() => redraw(COPIES.remove(copy))}
              />
            </ExerciseCard>
          );
        })}
        {OUR_FUNCTIONS.map(({ asked, ref: { name } }) => (
          <ExerciseCard key={name} exercise={asked} address={pupilsAddress(asked)} lang={lang}>
            <SetAndMark exercise={asked} marked={{ exercise: name }} lang={lang} />
            <button class="button" onClick={() => go(addressOfCopy(asked))}>
              <Icon name="copy" /> {words.copy}
            </button>
          </ExerciseCard>
        ))}
      </ul>
    </>
  );
}

interface SetProps {
  readonly exercise: FunctionsExercise;
  /** How the class book's address names it. */
  readonly marked: { readonly own: string } | { readonly exercise: string };
  readonly lang: Language;
}

/** The button that gives an exercise to pupils, and the link that marks them. */
export function SetAndMark({ exercise, marked, lang }: SetProps): VNode {
  const words = WORDS[lang];
  const { button, preview } = EXERCISE_WORDS[lang].give;
  const [isOpen, setOpen] = useState(false);
  const title = exercise.title[lang];
  const save = (ending: string, text: string): void =>
    download(`${plainName(title)}.${ending}`, text, "application/octet-stream");
  return (
    <>
      <button class="button" onClick={() => setOpen(true)}>
        <Icon name="share" /> {button}
      </button>
      <a class="button" href={makeAddress("check", marked)}>
        <Icon name="check" /> {words.mark}
      </a>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <p>{words.holds}</p>
          <ShareLink address={pupilsAddress(exercise)} />
          <div class="row">
            <a class="button" href={pupilsAddress(exercise)}>
              <Icon name="play" /> {preview}
            </a>
            <button class="button" onClick={() => save("py", starterOf(exercise, lang))}>
              <Icon name="download" /> {words.starter}
            </button>
            <button class="button" onClick={() => save("yaml", writeFunctions(exercise))}>
              <Icon name="download" /> {words.file}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
