import type { VNode } from "preact";
import { excerpt } from "../../../../common/format";
import type { InputFile } from "../../../../common/input-files";
import type { Language } from "../../../../common/language";
import { pupilsCopy } from "../../../../exercises/drafts/draft";
import { explainExerciseProblem } from "../../../../exercises/format/problem-words";
import { ExerciseCard, OURS } from "../../exercises/cards";
import { openExerciseFile } from "../../exercises/exercise-file";
import { workshopAddress } from "../../exercises/game-drafts";
import { pupilsAddress } from "../../exercises/functions";
import { PupilsFunctions } from "../../exercises/functions-cards";
import { addressOfExercise, CARRIED, exerciseIn } from "../../exercises/link";
import { keepMarkerOffline } from "../../marking/marker";
import type { PageProps } from "../../shell/page";
import { go } from "../../shell/router";
import { SITE_WORDS } from "../../shell/words";
import { FileDrop } from "../../exercises/file-drop";
import { Trouble, Waiting } from "../../ui/guard";
import { Icon } from "../../ui/icon";
import { useLoaded } from "../../ui/loaded";
import { Solving } from "./solving";
import { WORDS } from "./words";
import "./exercise.css";

keepMarkerOffline();

const COURSE = new Map(OURS.map(({ ref, exercise }) => [ref.name, pupilsCopy(exercise)]));

/** `#/exercise` lists ours, `#/exercise/dice` is one of them, and `#/exercise/link?…` a teacher's. */
export function Page({ lang, path: [name], query }: PageProps): VNode {
  if (name === undefined) return <Course lang={lang} />;
  if (name === CARRIED) return <Carried query={query} lang={lang} />;
  const exercise = COURSE.get(name);
  if (!exercise) return <Trouble message={WORDS[lang].unknown(excerpt(name))} />;
  return (
    <div class="stack">
      <div>
        <a class="button quiet" href="#/exercise">
          <Icon name="previous" /> {WORDS[lang].all}
        </a>
      </div>
      <Solving exercise={exercise} lang={lang} />
    </div>
  );
}

function Carried({ query, lang }: Omit<PageProps, "path">): VNode {
  const { value: read, hasFailed } = useLoaded(() => exerciseIn(query), [query]);
  if (!read) return <Waiting hasFailed={hasFailed} />;
  if (read.ok) return <Solving exercise={read.value} lang={lang} />;
  const { error } = read;
  const why =
    error.code === "cut" ? SITE_WORDS[lang].cutShort : explainExerciseProblem(error, lang);
  return <Trouble message={why} />;
}

function Course({ lang }: { lang: Language }): VNode {
  const words = WORDS[lang];
  return (
    <div class="stack exercise-page">
      <FileDrop label={words.openFile} onFiles={(files) => void open(files)}>
        {words.fromTeacher}
      </FileDrop>
      <h2>{words.course}</h2>
      <ul class="exercise-cards">
        {[...COURSE].map(([name, exercise]) => (
          <ExerciseCard key={name} exercise={exercise} address={`#/exercise/${name}`} lang={lang} />
        ))}
      </ul>
      <PupilsFunctions lang={lang} />
    </div>
  );
}

async function open([file]: readonly InputFile[]): Promise<void> {
  const exercise =
    file &&
    (await openExerciseFile(
      file,
      (game) => go(workshopAddress(game)),
      (asked) => go(pupilsAddress(asked)),
    ));
  if (exercise) go(addressOfExercise(exercise));
}
