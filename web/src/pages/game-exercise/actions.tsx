// What a teacher does with a finished exercise: tries it, gives it out, and marks a class on it.

import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { MAX_BOT_MEGABYTES } from "../../../../bots/contest/limits";
import { inputProblem } from "../../../../common/input-file-words";
import { readAtMost } from "../../../../common/input-files";
import type { Language } from "../../../../common/language";
import { decodeText } from "../../../../common/text";
import { finishedDraft } from "../../../../exercises/games/draft";
import type { GameExercise } from "../../../../exercises/games/exercise";
import { writeGameExercise } from "../../../../exercises/games/write";
import { pupilsGameFile, workshopAddress } from "../../exercises/game-drafts";
import { GameVerdicts } from "../../exercises/game-verdicts";
import { GivenDialog } from "../../exercises/give";
import { EXERCISE_WORDS } from "../../exercises/words";
import { ReplayButton } from "../../play/replay-button";
import { openSandbox } from "../../sandbox";
import { makeAddress } from "../../shell/address";
import { go } from "../../shell/router";
import { Dialog } from "../../ui/dialog";
import { chosenFiles } from "../../ui/dropped-files";
import { FileButton } from "../../ui/file-button";
import { Icon } from "../../ui/icon";
import { notify } from "../../ui/notices";
import { unbroken } from "../../ui/typography";
import { WORDS } from "./words";

/** A program to try. With no source, it is our own bot. */
interface Tried {
  readonly name: string;
  readonly source?: string;
}

/** The buttons under the form. Each says what the draft still lacks, if it is not finished. */
export function Actions({
  id,
  draft,
  lang,
}: {
  id: string;
  draft: GameExercise;
  lang: Language;
}): VNode {
  const words = WORDS[lang];
  const [isAsked, setAsked] = useState(false);
  const [open, setOpen] = useState<{ exercise: GameExercise; tried?: Tried }>();
  // Reading a draft can take a search, so it is not done at each keystroke until it is needed.
  const lacking = useMemo(() => (isAsked ? finishedDraft(draft) : undefined), [draft, isAsked]);
  const close = (): void => setOpen(undefined);

  function whenFinished(then: (exercise: GameExercise) => void): void {
    const finished = finishedDraft(draft);
    setAsked(!finished.ok);
    if (finished.ok) then(finished.value);
  }
  const tryOn = (tried: Tried): void => whenFinished((exercise) => setOpen({ exercise, tried }));
  async function tryFile(chosen: File[]): Promise<void> {
    const [file] = chosenFiles(chosen);
    if (!file) return;
    const bytes = await readAtMost(file, MAX_BOT_MEGABYTES);
    if (bytes.ok) tryOn({ name: file.path, source: decodeText(bytes.value) });
    else notify((lang) => inputProblem(bytes.error, file.path, lang));
  }

  return (
    <section class="panel stack">
      <h2>{words.ready}</h2>
      <p class="soft">{unbroken(words.tryHelp)}</p>
      <div class="row">
        <FileButton accept=".py" onFiles={(files) => void tryFile(files)}>
          <Icon name="open" /> {words.tryMine}
        </FileButton>
        <button class="button" onClick={() => tryOn({ name: words.ours })}>
          <Icon name="robot" /> {words.tryOurs}
        </button>
        <button
          class="button"
          onClick={() => whenFinished(() => go(makeAddress("check", { own: id })))}
        >
          <Icon name="check" /> {words.mark}
        </button>
        <button
          class="button primary"
          onClick={() => whenFinished((exercise) => setOpen({ exercise }))}
        >
          <Icon name="share" /> {EXERCISE_WORDS[lang].give.button}
        </button>
      </div>
      {lacking?.ok === false && (
        <p class="note warn" role="alert">
          {unbroken(lacking.error.why[lang])}
        </p>
      )}
      {open?.tried && <Trial {...{ lang, close }} exercise={open.exercise} tried={open.tried} />}
      {open && !open.tried && (
        <GivenDialog
          title={open.exercise.title[lang]}
          holds={words.holds}
          address={workshopAddress(open.exercise)}
          files={{
            pupils: pupilsGameFile(open.exercise),
            teachers: writeGameExercise(open.exercise),
          }}
          lang={lang}
          onClose={close}
        />
      )}
    </section>
  );
}

function Trial(props: {
  exercise: GameExercise;
  tried: Tried;
  lang: Language;
  close(): void;
}): VNode {
  const { exercise, tried, lang, close } = props;
  const { name, source } = tried;
  const sandbox = useMemo(() => openSandbox(), []);
  useEffect(() => () => sandbox.close(), []);
  const play = sandbox.playerOf(source === undefined ? undefined : { language: "python", source });
  return (
    <Dialog title={name} onClose={close}>
      <GameVerdicts
        {...{ exercise, lang }}
        candidate={{ source: source ?? "", play }}
        watch={({ game }, { says }) =>
          game && <ReplayButton save={game} title={says[lang]} lang={lang} />
        }
      />
    </Dialog>
  );
}
