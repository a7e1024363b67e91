import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Contents } from "../../../../classroom/hand-ins/read-hand-in";
import type { Language } from "../../../../common/language";
import type { Check, Exercise } from "../../../../exercises/format/exercise";
import { TextField } from "../../exercises/fields";
import { FileDrop } from "../../exercises/file-drop";
import { HandIn } from "../../exercises/hand-in";
import { COMPILES, EMPTY_PROGRAM, useJudging, type Case } from "../../exercises/judging";
import { explainDrop } from "../../exercises/trouble-words";
import { Marks, Stalled } from "../../exercises/verdict-view";
import { Fault, ProgramPlayer } from "../../microbit/program-player";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { unbroken } from "../../ui/typography";
import { Results } from "./results";
import { Starter } from "./starter";
import { WORDS } from "./words";
import { useWork, type PupilsWork } from "./work";

/** The brief, the checks of the last program that was dropped, and the way to hand it in. */
export function Solving({ exercise, lang }: { exercise: Exercise; lang: Language }): VNode {
  const words = WORDS[lang];
  const { title, brief, starter, keptBack, checks } = exercise;
  const work = useWork(title.en);
  const { program, whole, trouble } = work;
  const asks = (what: string): boolean => checks.some((one) => "asks" in one && one.asks === what);

  // Only its own check reads the Readme, so typing one leaves the others as they are.
  const caseOf = (check: Check): Case | undefined => {
    const files = "asks" in check && check.asks === "readme" ? whole : program;
    return files && { files, check };
  };
  // While the pupil reads the brief, the compiler starts on a program of no use.
  const opens: Case = { files: program ?? EMPTY_PROGRAM, check: COMPILES };
  const judging = useJudging([opens, ...checks.flatMap((check) => caseOf(check) ?? [])]);
  const opening = program && judging.verdictOn(opens);
  const rows = checks.map((check) => {
    const one = caseOf(check);
    return { check, judgement: one && judging.verdictOn(one) };
  });

  return (
    <Marks>
      <div class="exercise-columns">
        <section class="panel stack">
          <h2 class="exercise-title">{unbroken(title[lang])}</h2>
          <p class="exercise-brief">{unbroken(brief[lang])}</p>
          {starter && <Starter code={starter} lang={lang} />}
        </section>
        <div class="stack exercise-work">
          <FileDrop label={words.choose} isPrimary onFiles={(files) => void work.take(files)}>
            <b>{program ? words.dropAgain : words.drop}</b>{" "}
            <span class="soft">{unbroken(asks("python") ? words.withPython : words.kinds)}</span>
          </FileDrop>
          {trouble && <Fault text={explainDrop(trouble, lang)} />}
          <Stalled judging={judging} lang={lang} />
          <Results {...{ rows, opening, keptBack, lang }} tries={work.tries} names={work.names}>
            {program && opening?.verdict === "pass" && <PlayButton program={program} lang={lang} />}
          </Results>
          <Readme work={work} isAsked={asks("readme")} lang={lang} />
          {whole && <HandIn contents={whole} lang={lang} />}
        </div>
      </div>
    </Marks>
  );
}

function PlayButton({ program, lang }: { program: Contents; lang: Language }): VNode {
  const { play } = WORDS[lang];
  const [seed, setSeed] = useState<string>();
  return (
    <>
      <button class="button" onClick={() => setSeed(`${Date.now()}`)}>
        <Icon name="play" /> {play}
      </button>
      {seed && (
        <Dialog title={play} onClose={() => setSeed(undefined)}>
          <ProgramPlayer files={program} seed={seed} lang={lang} />
        </Dialog>
      )}
    </>
  );
}

/** It is offered even where no check asks for it, since one that is kept back may. */
function Readme(props: { work: PupilsWork; isAsked: boolean; lang: Language }): VNode | null {
  const { work, isAsked, lang } = props;
  const words = WORDS[lang];
  const [isOpen] = useState(isAsked || work.typed !== "");
  if (!isOpen && !work.program) return null;
  return (
    <details class="panel exercise-readme" open={isOpen}>
      <summary>{isAsked ? words.readme : words.optionalReadme}</summary>
      <TextField label={words.readmeHelp} rows={4} value={work.typed} onChange={work.type} />
    </details>
  );
}
