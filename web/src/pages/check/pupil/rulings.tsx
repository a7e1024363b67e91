import type { VNode } from "preact";
import { overOf, undecided, type Row } from "../../../../../classroom/book/marks";
import { withoutRuling, withRulings } from "../../../../../classroom/book/remarks";
import type { Judgement, MarkedHandIn, Ruling } from "../../../../../classroom/marking/marked";
import { REPORT_WORDS } from "../../../../../classroom/report/words";
import { VERDICT_NAMES } from "../../../../../classroom/verdict-words";
import { unbroken } from "../../../../../common/typography";
import type { ClassProps } from "../class/props";
import { changeClass } from "../kept/books";
import { PUPIL_WORDS } from "./words";

interface Props extends ClassProps {
  readonly row: Row;
  readonly handIn: MarkedHandIn;
}

function rule({ open, row, handIn }: Props, criteria: readonly string[], ruling: Ruling): void {
  const given = criteria.map((id) => ({ id, ruling, over: overOf(handIn, id) }));
  changeClass(open.id, (book) => withRulings(book, row.pupil.id, given));
}

/** The buttons that overrule a verdict. A ruling whose verdict has changed is put to the teacher again. */
export function Rulings(props: Props & { judgement: Judgement; title: string }): VNode {
  const { open, row, handIn, judgement, title, lang } = props;
  const { id, verdict } = judgement;
  const words = PUPIL_WORDS[lang];
  const group = {
    role: "group",
    "aria-label": REPORT_WORDS[lang].labelled(words.decide, title),
  } as const;
  const withdraw = (): void =>
    changeClass(open.id, (book) => withoutRuling(book, row.pupil.id, id));
  const old = row.outdated.find((ruling) => ruling.id === id);
  if (old) {
    const then = old.over === "unmarked" ? words.unmarked : VERDICT_NAMES[lang][old.over];
    return (
      <div class="note warn row check-outdated" {...group}>
        <p>{unbroken(words.outdated(words.did[old.ruling], then))}</p>
        {old.ruling !== verdict && (
          <button class="button" onClick={() => rule(props, [id], old.ruling)}>
            {words.keepRuling}
          </button>
        )}
        <button class="button" onClick={withdraw}>
          {words.dropRuling}
        </button>
      </div>
    );
  }
  const current = handIn.rulings?.[id];
  // To agree with the marker takes no button.
  const offered = (["pass", "fail"] as const).filter((one) => one !== verdict || one === current);
  return (
    <div class="row check-rulings" {...group}>
      {offered.map((ruling) => (
        <button
          key={ruling}
          class="button"
          aria-pressed={ruling === current}
          onClick={() => (ruling === current ? withdraw() : rule(props, [id], ruling))}
        >
          {words.rulings[ruling]}
        </button>
      ))}
    </div>
  );
}

/** Refuses at once all that one fault has blocked. It is not offered for work that nobody has seen. */
export function RefuseRest(props: Props): VNode | null {
  const rest = undecided(props.handIn);
  if (props.handIn.trouble || rest.length < 2) return null;
  return (
    <button class="button" onClick={() => rule(props, rest, "fail")}>
      {PUPIL_WORDS[props.lang].refuseRest(rest.length)}
    </button>
  );
}
