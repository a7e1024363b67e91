import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Assignment } from "../../../../classroom/assignment";
import { MARKS_CSS } from "../../../../classroom/report/styles";
import type { InputFile } from "../../../../common/input-files";
import { ASSIGNMENTS } from "../../../../exercises/assignments";
import { ownExercises } from "../../exercises/own";
import { keepPageOffline } from "../../offline/setup";
import type { PageProps } from "../../shell/page";
import { currentLanguage } from "../../shell/preferences";
import { useWatched } from "../../storage/watched";
import { Waiting } from "../../ui/guard";
import { ClassPage } from "./class/class-page";
import { ClassList } from "./class-list";
import { DropDialog } from "./drop/drop-dialog";
import { takeIn, type Intake } from "./drop/intake";
import { classes, keeping, openBooks } from "./kept/books";
import { Progress } from "./progress";
import { WORDS } from "./words";
import "./check.css";

void openBooks(WORDS[currentLanguage()].firstClass);

// MakeCode's compiler is an asset of the page that runs programs.
keepPageOffline("run");

/** `#/check` lists the classes, `#/check/ID` shows one, and `#/check/ID/PART` a tab or a pupil of it. */
export function Page({ lang, path: [id, part], query }: PageProps): VNode {
  const words = WORDS[lang];
  const open = useWatched(classes).get(id ?? "");
  const { isOpen, unkept, unknown } = useWatched(keeping);
  const [exercise, setExercise] = useState(useMemo(() => namedIn(query), []));
  const [drop, setDrop] = useState<Intake>();
  const [isReading, setReading] = useState(false);
  if (!isOpen) return <Waiting hasFailed={false} />;

  async function take(files: InputFile[]): Promise<void> {
    setDrop(undefined);
    setReading(true);
    setDrop(await takeIn(files, open, setExercise).finally(() => setReading(false)));
  }
  const onFiles = (files: InputFile[]): void => void take(files);
  return (
    <div class="marks stack">
      <style>{MARKS_CSS}</style>
      {unkept && <p class="note warn">{words.unkept}</p>}
      {unknown && !open && <p class="note warn">{words.unknown}</p>}
      {id && !open && <p class="note warn">{words.gone}</p>}
      {isReading && <Progress text={words.reading} />}
      {open ? (
        <ClassPage {...{ open, part, lang, onFiles }} />
      ) : (
        <ClassList {...{ exercise, lang, onFiles }} />
      )}
      {drop && (
        <DropDialog
          intake={drop}
          shown={open}
          {...{ exercise, lang }}
          onClose={() => setDrop(undefined)}
        />
      )}
    </div>
  );
}

/** The assignment that a link names: one of ours, or one of the teacher's drafts. */
function namedIn(query: URLSearchParams): Assignment | undefined {
  if (query.has("own")) return ownExercises().find(({ id }) => id === query.get("own"))?.assignment;
  return ASSIGNMENTS.find(({ ref }) => ref.name === query.get("exercise"));
}
