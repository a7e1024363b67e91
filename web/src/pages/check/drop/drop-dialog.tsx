import { dequal } from "dequal/lite";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Assignment } from "../../../../../classroom/assignment";
import { newBook } from "../../../../../classroom/book/book";
import { readDrop } from "../../../../../classroom/book/drop";
import { fatesOf, type Fate } from "../../../../../classroom/book/fates";
import { MAX_HAND_INS } from "../../../../../classroom/hand-ins/read-hand-in";
import { pathList } from "../../../../../classroom/report/summary";
import { REPORT_WORDS } from "../../../../../classroom/report/words";
import { stemOf } from "../../../../../common/input-files";
import type { Language } from "../../../../../common/language";
import { unbroken } from "../../../../../common/typography";
import { USUAL_ASSIGNMENT } from "../../../../../exercises/assignments";
import { useWatched } from "../../../storage/watched";
import { Dialog } from "../../../ui/dialog";
import { useLoaded } from "../../../ui/loaded";
import { AssignmentField } from "../assignment-field";
import { classes, OWN, type OpenClass } from "../kept/books";
import { NameInput } from "../name-input";
import { WORDS } from "../words";
import { breathe } from "../workers";
import { Comings } from "./comings";
import type { Intake } from "./intake";
import { addClass, addTo, checkOwn } from "./place";
import { DROP_WORDS } from "./words";

const NEW = "new";
const NOBODY = newBook("", USUAL_ASSIGNMENT).roll;

interface Props {
  readonly intake: Intake;
  /** The class on which the files were dropped, and the assignment that the teacher came to mark. */
  readonly shown: OpenClass | undefined;
  readonly exercise: Assignment | undefined;
  readonly lang: Language;
  onClose(): void;
}

/** Asks which class a drop is for, and shows what it would change there. */
export function DropDialog(props: Props): VNode {
  const { intake, exercise, lang, onClose } = props;
  const words = DROP_WORDS[lang];
  const all = [...useWatched(classes).values()].filter(({ id }) => id !== OWN);
  const [destination, setDestination] = useState(() => likeliest(props, all));
  const [name, setName] = useState(() => nameFor(intake));
  const [chosen, setChosen] = useState(exercise);
  const target = all.find(({ id }) => id === destination);
  const assignment = target?.assignment ?? chosen;

  // Which files are programs, and so whose they are, depends on the assignment.
  const programs = assignment?.programs;
  const isAsRead = !programs || dequal(programs.extensions, intake.drop.sorting.forms);
  const again = useLoaded(
    async () => (isAsRead ? undefined : readDrop(intake.files, programs, breathe)),
    [programs],
  );
  const drop = isAsRead ? intake.drop : again.value;
  const roll = target?.book.roll ?? NOBODY;
  const proposed = useMemo(() => drop && fatesOf(drop, roll), [drop, roll]);
  const [answers, setAnswers] = useState({ proposed, fates: new Map<number, Fate>() });
  const fates = answers.proposed === proposed ? answers.fates : new Map<number, Fate>();
  const comings =
    proposed?.comings.map((one, i) => ({ ...one, fate: fates.get(i) ?? one.fate })) ?? [];
  const count = roll.pupils.length + comings.filter(({ fate }) => fate.kind === "new").length;
  const refusal =
    (count > MAX_HAND_INS && REPORT_WORDS[lang].tooMany(count)) ||
    (proposed && count === 0 && REPORT_WORDS[lang].noHandIn);

  function submit(event: Event): void {
    event.preventDefault();
    if (!drop || !proposed || !assignment) return;
    const addition = { label: pathList(intake.tops, lang), comings, strays: proposed.strays };
    if (target) addTo(target.id, addition, drop);
    else if (destination === OWN) checkOwn(drop, assignment);
    else addClass(name, assignment, addition, drop);
  }

  return (
    <Dialog title={unbroken(words.title)} class="check-dialog" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          {words.destination}
          <select
            required
            value={destination}
            onChange={({ currentTarget }) => setDestination(currentTarget.value)}
          >
            {destination === "" && (
              <option value="" disabled>
                {WORDS[lang].choose}
              </option>
            )}
            {all.map((one) => (
              <option value={one.id}>{`${one.book.name} · ${one.assignment.label[lang]}`}</option>
            ))}
            {intake.drop.sorting.piles.length > 0 && <option value={NEW}>{words.newClass}</option>}
            {intake.drop.sorting.piles.length === 1 && <option value={OWN}>{words.own}</option>}
          </select>
        </label>
        {destination === NEW && (
          <NameInput label={WORDS[lang].className} value={name} onInput={setName} />
        )}
        {[NEW, OWN].includes(destination) && (
          <AssignmentField lang={lang} chosen={chosen} onChoice={setChosen} />
        )}
        {proposed ? (
          <Comings
            {...{ comings, roll, lang }}
            proposed={proposed.comings}
            strays={proposed.strays.files.length}
            onFate={(i, fate) => setAnswers({ proposed, fates: new Map(fates).set(i, fate) })}
          />
        ) : (
          <p role="status">{WORDS[lang].reading}</p>
        )}
        {refusal && (
          <p class="note bad" role="alert">
            {refusal}
          </p>
        )}
        <div class="dialog-foot">
          <div class="row">
            <button class="button primary" disabled={!proposed || Boolean(refusal)}>
              {words.add}
            </button>
            <button type="button" class="button" onClick={onClose}>
              {WORDS[lang].cancel}
            </button>
          </div>
        </div>
      </form>
    </Dialog>
  );
}

/** The class to propose. Several hand-ins, most of them under unknown names, are another class. */
function likeliest(
  { intake: { drop }, shown, exercise }: Props,
  all: readonly OpenClass[],
): string {
  const isOne = drop.sorting.piles.length <= 1;
  const knows = ({ book }: OpenClass): boolean =>
    2 * fatesOf(drop, book.roll).comings.filter(({ fate }) => "pupil" in fate).length >=
    drop.sorting.piles.length;
  const isForShown = shown && shown.id !== OWN && !exercise;
  if (isForShown && (isOne || shown.book.roll.pupils.length === 0 || knows(shown))) return shown.id;
  if (!isOne) return NEW;
  return all.length === 0 ? OWN : "";
}

/** A class is first named after its folder or its zip. */
function nameFor({ tops: [top = "", ...others], drop }: Intake): string {
  return others.length === 0 && drop.sorting.piles.length > 1 ? stemOf(top) : "";
}
