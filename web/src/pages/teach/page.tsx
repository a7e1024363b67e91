import type { FunctionComponent, VNode } from "preact";
import { useState } from "preact/hooks";
import type { InputFile } from "../../../../common/input-files";
import type { Language } from "../../../../common/language";
import { assignmentToMark } from "../../../../exercises/assignments";
import { openExerciseFile } from "../../exercises/exercise-file";
import { FileDrop } from "../../exercises/file-drop";
import { addressOfCopy } from "../../exercises/functions";
import { TeachersFunctions } from "../../exercises/functions-cards";
import { GameCards } from "../../exercises/game-cards";
import { editGame } from "../../exercises/game-drafts";
import { KINDS, type Kind } from "../../exercises/kinds";
import { DRAFTS } from "../../exercises/own";
import { keepMarkerOffline } from "../../marking/marker";
import { keepPageOffline } from "../../offline/setup";
import type { PageProps } from "../../shell/page";
import { go } from "../../shell/router";
import { Editor } from "./editor";
import { edit, MicrobitCards, NEW } from "./microbit-cards";
import { Way } from "./way";
import { WORDS } from "./words";
import "./teach.css";

keepMarkerOffline();
keepPageOffline("exercise");

/** The list of each kind that is an exercise, which a file can hold. */
const CARDS: Partial<Record<Kind, FunctionComponent<{ lang: Language }>>> = {
  microbit: MicrobitCards,
  game: GameCards,
  write: TeachersFunctions,
};

/** `#/teach?kind=…` leads through a kind of assignment. `#/teach/ID` changes a micro:bit exercise, and `#/teach/new` starts one. */
export function Page({ lang, path: [id], query }: PageProps): VNode {
  const words = WORDS[lang];
  const [shelved] = useState(() => (id ? DRAFTS.find(id) : undefined));
  if (shelved || id === NEW) return <Editor shelved={shelved} lang={lang} />;
  const kind = KINDS.find((each) => each === query.get("kind")) ?? KINDS[0];
  const Cards = CARDS[kind];
  return (
    <div class="stack exercise-page">
      {id !== undefined && <p class="note warn">{words.lost}</p>}
      <Way kind={kind} lang={lang} />
      {Cards && (
        <>
          <Cards lang={lang} />
          <FileDrop label={words.openFile} onFiles={(files) => void open(files)}>
            {words.dropFile}
          </FileDrop>
        </>
      )}
    </div>
  );
}

async function open([file]: readonly InputFile[]): Promise<void> {
  const exercise =
    file &&
    (await openExerciseFile(file, editGame, (asked) => go(addressOfCopy(asked)), assignmentToMark));
  if (exercise) edit(exercise);
}
