import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { NamedText } from "../../../../../classroom/book/book";
import { withRubric } from "../../../../../classroom/book/settings";
import { REPORT_WORDS } from "../../../../../classroom/report/words";
import {
  rubricFields,
  rubricValues,
  writeRubric,
  type RubricValues,
} from "../../../../../classroom/rubric-form";
import type { RubricField } from "../../../../../classroom/rubric";
import { explainRubricProblem } from "../../../../../classroom/rubric-words";
import type { InputFile } from "../../../../../common/input-files";
import { download } from "../../../ui/download";
import { chosenFiles } from "../../../ui/dropped-files";
import { FileButton } from "../../../ui/file-button";
import { Icon } from "../../../ui/icon";
import { notify } from "../../../ui/notices";
import type { ClassProps } from "../class/props";
import { changeClass } from "../kept/books";
import { readText } from "../read-text";
import { FieldView, written } from "./rubric-fields";
import { SETTINGS_WORDS } from "./words";

/** The rubric as a form. It can also come from a file, and go to one. */
export function RubricForm({ open: { id, book, assignment, rubric }, lang }: ClassProps): VNode {
  const words = SETTINGS_WORDS[lang];
  const [typed, setTyped] = useState<RubricValues>({});
  const [wasApplied, setApplied] = useState(false);
  const all = rubricFields(assignment, rubric);
  const values: RubricValues = { ...rubricValues(all, rubric), outOf: book.outOf, ...typed };
  const text = writeRubric(
    all,
    Object.fromEntries(all.map((field) => [field.path, written(field, values[field.path])])),
  );
  const read = assignment.parseRubric(text);
  const problem = read.ok ? undefined : read.error;
  const wrong =
    problem?.code === "badValue" && all.some(({ path }) => path === problem.field)
      ? problem
      : undefined;
  const isChanged = Object.keys(typed).length > 0;
  // A criterion's title quotes the brief, and follows it as it is typed.
  const fields = read.ok ? rubricFields(assignment, read.value) : all;
  const usual = rubricValues(all, assignment.rubric);

  function apply(file?: NamedText): void {
    changeClass(id, (now) => withRubric(now, assignment, file));
    setTyped({});
    setApplied(true);
  }
  async function take([file]: InputFile[]): Promise<void> {
    if (!file) return;
    const given = await readText(file);
    if (typeof given !== "string") return notify(given);
    const parsed = assignment.parseRubric(given);
    if (parsed.ok) apply({ name: file.path, text: given });
    else
      notify((other) =>
        REPORT_WORDS[other].labelled(file.path, explainRubricProblem(parsed.error, other)),
      );
  }
  function submit(event: Event): void {
    event.preventDefault();
    if (read.ok) apply({ name: "", text });
  }
  const view = (field: RubricField): VNode => (
    <FieldView
      key={field.path}
      {...{ field, lang }}
      value={values[field.path]}
      usual={usual[field.path]}
      problem={wrong?.field === field.path ? words.expects(wrong.expected[lang]) : undefined}
      onValue={(value) => setTyped({ ...typed, [field.path]: value })}
    />
  );
  return (
    <form class="panel stack" onSubmit={submit}>
      <h2>
        {words.rubric}{" "}
        <small class="soft">
          {book.rubric ? book.rubric.name || words.typedRubric : words.usualRubric}
        </small>
      </h2>
      <p class="soft">{words.rubricHelp}</p>
      <div class="check-weights">{fields.filter(({ type }) => type === "weight").map(view)}</div>
      {assignment.briefFields && (
        <>
          <h3>{words.brief}</h3>
          <div class="check-brief">{assignment.briefFields.map(view)}</div>
        </>
      )}
      <div class={isChanged ? "row check-unapplied" : "row"}>
        <button class="button primary" disabled={!isChanged || !read.ok}>
          {words.apply}
        </button>
        <span role="status">
          {problem && !wrong
            ? explainRubricProblem(problem, lang)
            : isChanged
              ? words.unapplied
              : wasApplied && words.applied}
        </span>
      </div>
      <div class="row">
        <FileButton onFiles={(files) => void take(chosenFiles(files))}>
          <Icon name="open" /> {words.openRubric}
        </FileButton>
        <button
          type="button"
          class="button"
          disabled={!read.ok}
          onClick={() => download(words.rubricFile, text, "text/yaml")}
        >
          <Icon name="download" /> {words.saveRubric}
        </button>
        {(book.rubric || isChanged) && (
          <button type="button" class="button" onClick={() => apply()}>
            {words.backToUsual}
          </button>
        )}
      </div>
    </form>
  );
}
