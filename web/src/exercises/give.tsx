import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Language } from "../../../common/language";
import type { Exercise } from "../../../exercises/format/exercise";
import { writeExercise } from "../../../exercises/format/write";
import { Dialog } from "../ui/dialog";
import { download } from "../ui/download";
import { Icon } from "../ui/icon";
import { ShareLink } from "../ui/share-link";
import { unbroken } from "../ui/typography";
import { plainName } from "./file-names";
import { addressOfExercise, pupilsFile } from "./link";
import { EXERCISE_WORDS } from "./words";

interface GiveProps {
  /** A finished one, with the checks that are kept back. */
  readonly exercise: Exercise;
  /** Its name, if Récré ships it, which makes a short link. */
  readonly name?: string;
  readonly lang: Language;
}

/** Opens {@link GiveDialog}. */
export function GiveButton(props: GiveProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button class="button" onClick={() => setOpen(true)}>
        <Icon name="share" /> {EXERCISE_WORDS[props.lang].give.button}
      </button>
      {isOpen && <GiveDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The link, the QR code and the file for pupils, and apart from them the teacher's own file. */
export function GiveDialog(props: GiveProps & { onClose(): void; warning?: string }): VNode {
  const { exercise, name, lang, warning, onClose } = props;
  const words = EXERCISE_WORDS[lang].give;
  const address = useMemo(
    () => (name ? `#/exercise/${name}` : addressOfExercise(exercise)),
    [exercise, name],
  );
  const secrets = exercise.checks.filter(({ isSecret }) => isSecret).length;
  const files = { pupils: pupilsFile(exercise), teachers: writeExercise(exercise) };
  const given = { address, files, warning, lang, onClose };
  return <GivenDialog {...given} title={exercise.title[lang]} holds={words.holds(secrets)} />;
}

interface GivenProps {
  readonly title: string;
  /** A sentence on what pupils get, and what they do not. */
  readonly holds: string;
  readonly address: string;
  readonly files: { readonly pupils: string; readonly teachers: string };
  readonly warning?: string;
  readonly lang: Language;
  onClose(): void;
}

/** The same, for an exercise of any kind. */
export function GivenDialog({
  title,
  holds,
  address,
  files,
  warning,
  lang,
  onClose,
}: GivenProps): VNode {
  const words = EXERCISE_WORDS[lang].give;
  const save = (whose: string, text: string): void =>
    download(`${plainName(title)} - ${whose}.yaml`, text, "application/yaml");
  return (
    <Dialog title={title} class="exercise-give" onClose={onClose}>
      {warning && <p class="note warn">{unbroken(warning)}</p>}
      <p>{unbroken(holds)}</p>
      <ShareLink address={address} />
      <div class="row">
        <a class="button" href={address}>
          <Icon name="play" /> {words.preview}
        </a>
        <button class="button" onClick={() => save(words.pupilsName, files.pupils)}>
          <Icon name="download" /> {words.pupilsFile}
        </button>
      </div>
      <h3>{words.forYou}</h3>
      <p class="soft">{unbroken(words.teachersHolds)}</p>
      <div>
        <button class="button" onClick={() => save(words.teachersName, files.teachers)}>
          <Icon name="download" /> {words.teachersFile}
        </button>
      </div>
    </Dialog>
  );
}
