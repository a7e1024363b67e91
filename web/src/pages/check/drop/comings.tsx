import type { VNode } from "preact";
import type { Roll } from "../../../../../classroom/book/book";
import { entriesOf } from "../../../../../classroom/book/entries";
import type { Coming, Fate } from "../../../../../classroom/book/fates";
import { REPORT_WORDS } from "../../../../../classroom/report/words";
import type { Language } from "../../../../../common/language";
import { DROP_WORDS } from "./words";

/** Past this many hand-ins times pupils, only those in doubt get a list of the whole class. */
const MAX_CHOICES = 10_000;

interface Props {
  /** As Récré proposed them, and with the teacher's answers. */
  readonly proposed: readonly Coming[];
  readonly comings: readonly Coming[];
  readonly strays: number;
  readonly roll: Roll;
  readonly lang: Language;
  onFate(at: number, fate: Fate): void;
}

/** The hand-ins of a drop. In a class that has pupils, the teacher can say whose each one is. */
export function Comings({ proposed, comings, strays, roll, lang, onFate }: Props): VNode {
  const words = DROP_WORDS[lang];
  const students = entriesOf({ edition: 0, roll }).map(({ pupil, handIn }) => ({
    pupil: pupil.id,
    student: handIn.student,
  }));
  const hasRoom = comings.length * students.length <= MAX_CHOICES;

  function field({ bundle, fate }: Coming, i: number): VNode {
    const first = proposed[i]?.fate ?? fate;
    const known = "pupil" in first ? first.pupil : undefined;
    const offered = students.filter(
      ({ pupil }) => hasRoom || first.kind === "unsure" || pupil === known,
    );
    const choices: { fate: Fate; label: string }[] = [
      ...(first.kind === "same" ? [{ fate: first, label: words.same }] : []),
      { fate: { kind: "new" }, label: words.newPupil },
      ...(["replaces", "joins"] as const).flatMap((kind) =>
        offered.map(({ pupil, student }) => ({
          fate: { kind, pupil },
          label: words[kind](student),
        })),
      ),
    ];
    const at = choices.findIndex((one) => JSON.stringify(one.fate) === JSON.stringify(fate));
    return (
      <label key={i} class="check-coming">
        <bdi>{bundle.pile.student}</bdi>
        <select
          required
          value={at < 0 ? "" : at}
          onChange={({ currentTarget }) =>
            onFate(i, choices[Number(currentTarget.value)]?.fate ?? fate)
          }
        >
          {at < 0 && (
            <option value="" disabled>
              {words.whose}
            </option>
          )}
          {choices.map(({ label }, n) => (
            <option value={n}>{label}</option>
          ))}
        </select>
      </label>
    );
  }

  const fieldsOf = (areSame: boolean): VNode[] =>
    comings.flatMap((one, i) =>
      (proposed[i]?.fate.kind === "same") === areSame ? field(one, i) : [],
    );
  const same = fieldsOf(true);
  const names = comings.map(({ bundle }) => bundle.pile.student).join(", ");
  return (
    <>
      {students.length === 0 && comings.length > 0 && (
        <p>{REPORT_WORDS[lang].labelled(words.found(comings.length), names)}</p>
      )}
      {students.length > 0 && fieldsOf(false)}
      {same.length > 0 && (
        <details open={comings.length === 1}>
          <summary>{words.already(same.length)}</summary>
          <div class="stack">{same}</div>
        </details>
      )}
      {comings.some(({ fate }) => fate.kind === "replaces") && <p class="soft">{words.kept}</p>}
      {strays > 0 && <p class="soft">{words.strays(strays)}</p>}
    </>
  );
}
