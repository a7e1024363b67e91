import type { VNode } from "preact";
import { MICROBIT_FORMS } from "../../../../classroom/assignment";
import { freeName } from "../../../../classroom/hand-ins/names";
import type { InputFile } from "../../../../common/input-files";
import type { Language } from "../../../../common/language";
import type { Check } from "../../../../exercises/format/exercise";
import { readWork } from "../../exercises/dropped-work";
import { FileDrop } from "../../exercises/file-drop";
import { COMPILES } from "../../exercises/judging";
import { explainDrop } from "../../exercises/trouble-words";
import { EXERCISE_WORDS } from "../../exercises/words";
import { chosenFiles } from "../../ui/dropped-files";
import { FileButton } from "../../ui/file-button";
import { Icon } from "../../ui/icon";
import { notify } from "../../ui/notices";
import { unbroken } from "../../ui/typography";
import type { Sample } from "./kept-programs";
import { isOfPrograms, type Trials } from "./trials";
import type { Draft } from "./use-draft";
import { WORDS } from "./words";

/** Each stays compiled in the worker. */
const MAX_WRONG = 10;

interface Props {
  readonly draft: Draft;
  readonly trials: Trials;
  readonly lang: Language;
}

/** The solution and the wrong programs. The first drop is the solution, and later ones are wrong. */
export function SamplesPanel(props: Props): VNode {
  const { draft, lang } = props;
  const words = WORDS[lang].samples;
  const { solution, wrong } = draft.samples;
  return (
    <section class="panel stack">
      <h2>{words.heading}</h2>
      {solution && (
        <ul class="teach-samples">
          <li class="row">
            <Standing {...props} sample={solution} isSolution />
            <FileButton multiple onFiles={(files) => void take(draft, chosenFiles(files), true)}>
              <Icon name="open" /> {words.replace}
            </FileButton>
          </li>
          {wrong.map((sample) => {
            const others = wrong.filter((other) => other !== sample);
            return (
              <li class="row" key={sample.name}>
                <Standing {...props} sample={sample} />
                <button
                  class="button"
                  onClick={() => draft.setSamples({ solution: sample, wrong: others })}
                >
                  {words.promote}
                </button>
                <button
                  class="button"
                  aria-label={words.remove(sample.name)}
                  onClick={() => draft.setSamples({ solution, wrong: others })}
                >
                  <Icon name="trash" />
                </button>
              </li>
            );
          })}
        </ul>
      )}
      <FileDrop
        label={solution ? words.chooseWrong : words.chooseSolution}
        isPrimary={!solution}
        onFiles={(files) => void take(draft, files, !draft.samples.solution)}
      >
        {unbroken(solution ? words.dropWrong : words.dropSolution)}
      </FileDrop>
    </section>
  );
}

/** A program's name, and whether the checks treat it as they should. */
function Standing(props: Props & { sample: Sample; isSolution?: boolean }): VNode {
  const { draft, trials, sample, isSolution = false, lang } = props;
  const words = WORDS[lang].samples;
  const opening = trials.verdictOn(sample.files, COMPILES);
  const { solution } = draft.samples;
  // A check that the solution fails too catches nothing.
  const isSound = (check: Check): boolean =>
    isSolution ||
    !solution ||
    (trials.verdictOn(solution.files, check)?.verdict ?? "pass") === "pass";
  const counted = draft.exercise.checks.filter((check) => isOfPrograms(check) && isSound(check));
  const verdicts = counted.map((check) => trials.verdictOn(sample.files, check)?.verdict);
  const missed = verdicts.filter((verdict) => verdict !== "pass").length;

  function standing(): [string, "good" | "bad" | "soft"] {
    if (opening && opening.verdict !== "pass") return [opening.reason[lang], "bad"];
    if (!opening || verdicts.includes(undefined)) return [EXERCISE_WORDS[lang].waiting, "soft"];
    if (counted.length === 0) return [words.opens, "soft"];
    if (missed === 0) return isSolution ? [words.passes, "good"] : [words.uncaught, "bad"];
    return isSolution ? [words.misses(missed), "bad"] : [words.caught(missed), "good"];
  }
  const [text, tone] = standing();
  return (
    <p>
      <b>{unbroken(isSolution ? words.solution(sample.name) : words.wrong(sample.name))}</b>{" "}
      <span class={`teach-${tone}`}>{unbroken(text)}</span>
    </p>
  );
}

async function take(draft: Draft, files: readonly InputFile[], isSolution: boolean): Promise<void> {
  for (const { name, contents } of await readWork(files, MICROBIT_FORMS, isSolution)) {
    const { solution, wrong } = draft.samples;
    if (!contents.ok) {
      notify((lang) => explainDrop(contents.error, lang));
    } else if (isSolution) {
      draft.setSamples({ solution: { name, files: contents.value }, wrong });
    } else if (wrong.length < MAX_WRONG) {
      const free = freeName(name, new Set(wrong.map((other) => other.name)));
      draft.setSamples({ solution, wrong: [...wrong, { name: free, files: contents.value }] });
    } else {
      notify((lang) => WORDS[lang].samples.tooMany(MAX_WRONG));
    }
  }
}
