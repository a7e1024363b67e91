import { dequal } from "dequal/lite";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Assignment } from "../../../../classroom/assignment";
import { REPORT_WORDS } from "../../../../classroom/report/words";
import type { InputFile } from "../../../../common/input-files";
import type { Language } from "../../../../common/language";
import { assignmentToMark, ASSIGNMENTS } from "../../../../exercises/assignments";
import { explainExerciseProblem } from "../../../../exercises/format/problem-words";
import { ownExercises } from "../../exercises/own";
import { chosenFiles } from "../../ui/dropped-files";
import { FileButton } from "../../ui/file-button";
import { classes } from "./kept/books";
import { readText, type Wording } from "./read-text";
import { WORDS } from "./words";

interface Props {
  readonly lang: Language;
  readonly chosen: Assignment | undefined;
  /** With it, only assignments whose programs have these forms can be chosen. */
  readonly programs?: Assignment["programs"];
  onChoice(assignment: Assignment): void;
}

/** Asks for one of our assignments, one of the teacher's own, or an exercise's file. */
export function AssignmentField({ lang, chosen, programs, onChoice }: Props): VNode {
  const words = WORDS[lang];
  const [problem, setProblem] = useState<{ say: Wording }>();
  const fits = (one: Assignment): boolean =>
    !programs || dequal(one.programs.extensions, programs.extensions);
  const drafts = useMemo(() => ownExercises().map(({ assignment }) => assignment), []);
  const inUse = [...classes.value.values()].map(({ assignment }) => assignment);
  const all = [...ASSIGNMENTS, ...drafts, ...inUse, ...(chosen ? [chosen] : [])]
    .filter(fits)
    .filter(({ ref }, i, some) => some.findIndex((other) => dequal(other.ref, ref)) === i);
  const at = all.findIndex(({ ref }) => dequal(ref, chosen?.ref));
  const options = (isOwn: boolean): VNode[] =>
    all.flatMap((one, i) => {
      const isOlder = all.slice(0, i).some(({ ref }) => ref.text && ref.name === one.ref.name);
      const label = isOlder ? words.otherVersion(one.label[lang]) : one.label[lang];
      return (one.ref.text !== undefined) === isOwn ? <option value={i}>{label}</option> : [];
    });
  async function open([file]: InputFile[]): Promise<void> {
    const read = file && (await exerciseIn(file));
    if (typeof read === "function") return setProblem({ say: read });
    if (read && !fits(read)) return setProblem({ say: (other) => WORDS[other].otherKind });
    setProblem(undefined);
    if (read) onChoice(read);
  }
  return (
    <div class="stack">
      <div class="row check-fields">
        <label class="field">
          {words.assignment}
          <select
            required
            value={at < 0 ? "" : at}
            onChange={({ currentTarget }) =>
              onChoice(all[Number(currentTarget.value)] as Assignment)
            }
          >
            {at < 0 && (
              <option value="" disabled>
                {words.choose}
              </option>
            )}
            {options(true).length > 0 && <optgroup label={words.yours}>{options(true)}</optgroup>}
            <optgroup label={words.ours}>{options(false)}</optgroup>
          </select>
        </label>
        <FileButton onFiles={(files) => void open(chosenFiles(files))}>
          {words.exerciseFile}
        </FileButton>
      </div>
      {problem && (
        <p class="note bad" role="alert">
          {problem.say(lang)}
        </p>
      )}
    </div>
  );
}

/** The assignment in an exercise's file, or why it holds none. It goes by its title, as a draft does. */
export async function exerciseIn(file: InputFile): Promise<Assignment | Wording> {
  const text = await readText(file);
  if (typeof text !== "string") return text;
  const read = assignmentToMark(text, { name: file.path, text });
  if (read.ok) return { ...read.value, ref: { name: read.value.label.en, text } };
  return (lang) => REPORT_WORDS[lang].labelled(file.path, explainExerciseProblem(read.error, lang));
}
