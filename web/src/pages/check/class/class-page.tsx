import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { markedClass, rowsOf, type Outcomes } from "../../../../../classroom/book/marks";
import type { InputFile } from "../../../../../common/input-files";
import type { Language } from "../../../../../common/language";
import { useWatched } from "../../../storage/watched";
import { DropZone } from "../../../ui/drop-zone";
import { Icon } from "../../../ui/icon";
import { addressOf, TABS } from "../address";
import { loadOutcomes, outcomes, OWN, type OpenClass } from "../kept/books";
import { hasStalled, tryAgain, useAlike } from "../marking";
import { Progress } from "../progress";
import { HandInView, Neighbours } from "../pupil/hand-in-view";
import { SettingsView } from "../settings/settings-view";
import { WORDS } from "../words";
import { FilesView } from "./files-view";
import { MarksView } from "./marks-view";
import type { ClassProps } from "./props";
import { Questions } from "./questions";
import { UndoButton } from "./undo-button";
import { CLASS_WORDS } from "./words";

const VIEWS = { marks: MarksView, files: FilesView, settings: SettingsView };

interface Props {
  readonly open: OpenClass;
  /** A tab, or the id of a pupil. */
  readonly part: string | undefined;
  readonly lang: Language;
  onFiles(files: InputFile[]): void;
}

/** One class: its marks, its files, its settings, or one of its pupils. */
export function ClassPage(props: Props): VNode | null {
  const { id } = props.open;
  const known = useWatched(outcomes).get(id);
  useEffect(() => void loadOutcomes(id), [id]);
  return known ? <Loaded {...props} known={known} /> : null;
}

function Loaded({
  open,
  part = "marks",
  lang,
  onFiles,
  known,
}: Props & { known: Outcomes }): VNode {
  const words = CLASS_WORDS[lang];
  const { id, book, assignment } = open;
  const rows = rowsOf(book, known);
  const pairs = useAlike(open, rows);
  const marked = markedClass(book, rows, pairs ?? []);
  const props = { open, rows, marked, isDone: pairs !== undefined, lang };
  const row = rows.find(({ pupil }) => pupil.id === part);
  const tab = TABS.find((one) => one === part) ?? "marks";
  const View = VIEWS[tab];
  return (
    <>
      <div class="row check-head">
        <h2>
          <bdi>{id === OWN ? WORDS[lang].own : book.name}</bdi>{" "}
          <small class="soft">{assignment.label[lang]}</small>
        </h2>
        <UndoButton {...props} />
        <a class="button quiet" href={addressOf()}>
          <Icon name="open" /> {words.allClasses}
        </a>
      </div>
      {row ? (
        <Neighbours {...props} row={row} />
      ) : (
        <nav class="check-tabs" aria-label={words.parts}>
          {TABS.map((one) => (
            <a href={addressOf(id, one)} aria-current={one === tab ? "page" : undefined}>
              {words.tabs[one]}
            </a>
          ))}
        </nav>
      )}
      {!row && tab !== part && <p class="note warn">{WORDS[lang].gone}</p>}
      {tab !== "settings" && <Questions {...props} only={row?.handIn.name} />}
      {tab === "marks" && !row?.marked && <Marking {...props} />}
      {row ? <HandInView {...props} row={row} /> : <View {...props} />}
      <DropZone lang={lang} onFiles={onFiles}>
        <p>{id === OWN ? words.dropAgain : words.dropMore}</p>
      </DropZone>
    </>
  );
}

function Marking({ rows, marked, isDone, lang }: ClassProps): VNode | null {
  const words = WORDS[lang];
  const [done, total] = [marked.handIns.length, rows.length];
  if (useWatched(hasStalled)) {
    return (
      <div class="note bad row" role="alert">
        {words.stalled}
        <button class="button" onClick={tryAgain}>
          {words.tryAgain}
        </button>
      </div>
    );
  }
  if (isDone || total === 0) return null;
  return (
    <Progress
      text={done < total ? words.marking(done, total) : words.comparing}
      done={done}
      total={total}
    />
  );
}
