import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { chooseFile, chooseTeamsAssignment } from "../../../../../classroom/book/edits";
import type { Row } from "../../../../../classroom/book/marks";
import { choosable } from "../../../../../classroom/book/entries";
import { sharedFolder } from "../../../../../classroom/hand-ins/file-tree";
import { teamsAssignments } from "../../../../../classroom/hand-ins/settle";
import { REPORT_WORDS } from "../../../../../classroom/report/words";
import { Icon } from "../../../ui/icon";
import { addressOf } from "../address";
import { changeClass, OWN } from "../kept/books";
import { MoveDialog, PupilDialog } from "./edit-dialogs";
import type { ClassProps } from "./props";
import { CLASS_WORDS } from "./words";

/** A project's folder may hold hundreds of files. Only so many are listed at first. */
const MAX_LISTED = 8;

/** Who handed in what, with the means to set it right. */
export function FilesView(props: ClassProps): VNode {
  const { open, rows, marked, lang } = props;
  const { sorting, files } = open.book.roll;
  const assignments = teamsAssignments(sorting);
  const folder = sharedFolder(files.map(({ path }) => path));
  return (
    <>
      {sorting.teamsAssignment !== undefined && assignments.length > 1 && (
        <label class="field panel">
          {CLASS_WORDS[lang].teamsAssignment}
          <select
            value={sorting.teamsAssignment}
            onChange={({ currentTarget: { value } }) =>
              changeClass(open.id, (book) => chooseTeamsAssignment(book, value))
            }
          >
            {assignments.map((name) => (
              <option>{name}</option>
            ))}
          </select>
        </label>
      )}
      <div class="panel check-roll">
        {rows.length === 0 && <p>{CLASS_WORDS[lang].empty}</p>}
        {rows.map((row) => (
          <PupilFiles key={row.pupil.id} {...props} {...{ row, folder }} />
        ))}
        {marked.strays.length > 0 && (
          <section>
            <h3>{REPORT_WORDS[lang].strays}</h3>
            <Files {...props} paths={marked.strays} folder={folder} />
          </section>
        )}
      </div>
    </>
  );
}

function PupilFiles(props: ClassProps & { row: Row; folder: string }): VNode {
  const { open, row, lang } = props;
  const words = CLASS_WORDS[lang];
  const { student, files, setAside } = row.handIn;
  const [isEditing, setEditing] = useState(false);
  const trouble = row.marked?.trouble;
  return (
    <section>
      <div>
        <h3>
          <a href={addressOf(open.id, row.pupil.id)}>
            <bdi>{student}</bdi>
          </a>
        </h3>
        {open.id !== OWN && (
          <button
            class="button quiet"
            aria-label={REPORT_WORDS[lang].labelled(words.edit, student)}
            onClick={() => setEditing(true)}
          >
            <Icon name="settings" /> {words.edit}
          </button>
        )}
      </div>
      <div>
        {files.length + setAside.length === 0 && <p class="soft">{words.noFile}</p>}
        <Files {...props} paths={[...files, ...setAside]} />
        {trouble && (
          <p class="marks-note marks-review">{`${REPORT_WORDS[lang].notMarked}. ${trouble[lang]}`}</p>
        )}
      </div>
      {isEditing && <PupilDialog {...props} onClose={() => setEditing(false)} />}
    </section>
  );
}

/** Files, by their paths within `folder`. Those of a `row` say whether they are marked, or offer to be. */
function Files(props: ClassProps & { paths: readonly string[]; folder: string; row?: Row }): VNode {
  const { open, paths, folder, row, lang } = props;
  const words = CLASS_WORDS[lang];
  const [isWhole, setWhole] = useState(paths.length <= MAX_LISTED + 1);
  const [moving, setMoving] = useState<string>();
  const shown = isWhole ? paths : paths.slice(0, MAX_LISTED);
  const about = (label: string, path: string): string =>
    REPORT_WORDS[lang].labelled(label, path.slice(folder.length));
  return (
    <ul class="check-files">
      {shown.map((path) => {
        const isMarked = row?.handIn.files.includes(path) && !row.handIn.problem;
        return (
          <li key={path}>
            <bdi class={isMarked ? undefined : "soft"}>{path.slice(folder.length) || path}</bdi>
            {isMarked && row?.handIn.setAside.length !== 0 && (
              <span class="marks-badge marks-pass">{words.marked}</span>
            )}
            {row && !isMarked && choosable(row, path) && (
              <button
                class="button"
                aria-label={about(words.markThis, path)}
                onClick={() => changeClass(open.id, (book) => chooseFile(book, path))}
              >
                {words.markThis}
              </button>
            )}
            <button
              class="button quiet"
              aria-label={about(words.move, path)}
              onClick={() => setMoving(path)}
            >
              {words.move}
            </button>
          </li>
        );
      })}
      {shown.length < paths.length && (
        <li>
          <button class="button quiet" onClick={() => setWhole(true)}>
            {words.more(paths.length - shown.length)}
          </button>
        </li>
      )}
      {moving !== undefined && (
        <li>
          <MoveDialog {...props} path={moving} onClose={() => setMoving(undefined)} />
        </li>
      )}
    </ul>
  );
}
