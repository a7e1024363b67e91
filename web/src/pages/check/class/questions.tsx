import type { VNode } from "preact";
import { answer, canSplit, split } from "../../../../../classroom/book/edits";
import { settled } from "../../../../../classroom/book/entries";
import { questionInWords } from "../../../../../classroom/hand-ins/question-words";
import type { Question } from "../../../../../classroom/hand-ins/settle";
import { unbroken } from "../../../../../common/typography";
import { changeClass, OWN } from "../kept/books";
import type { ClassProps } from "./props";
import { CLASS_WORDS } from "./words";

/** What only the teacher can say, with a button for each answer. With `only`, just what concerns that hand-in. */
export function Questions({
  open: { id, book },
  lang,
  only,
}: ClassProps & { only?: string }): VNode | null {
  const words = CLASS_WORDS[lang];
  const { handIns, questions } = settled(book.roll);
  const asked = questions.flatMap((question): Question | [] => {
    if (only === undefined || question.code === "whichAssignment") return question;
    const choices =
      handIns.find(({ name }) => name === only)?.choices.map(({ name }) => name) ?? [];
    const own = {
      ...question,
      handIns: [only],
      choices: question.code === "whichProgram" ? choices : [],
    };
    return question.handIns.includes(only) ? own : [];
  });
  if (asked.length === 0) return null;
  const maySplit = ({ code, handIns: names }: Question): boolean =>
    id !== OWN && code !== "whichAssignment" && names.some((name) => canSplit(book.roll, name));
  return (
    <section class="panel check-questions">
      <h2>{words.questions}</h2>
      {asked.map((question) => (
        <fieldset key={question.code + question.handIns.join()}>
          <legend>{unbroken(questionInWords(question, handIns, lang))}</legend>
          <div class="row">
            {(question.code === "oneStudent" ? [undefined] : question.choices).map((choice) => (
              <button
                class="button"
                onClick={() => changeClass(id, (now) => answer(now, question, choice))}
              >
                {choice ?? words.onePupil}
              </button>
            ))}
            {maySplit(question) && (
              <button
                class="button"
                onClick={() => changeClass(id, (now) => split(now, question.handIns))}
              >
                {words.severalPupils}
              </button>
            )}
          </div>
        </fieldset>
      ))}
    </section>
  );
}
