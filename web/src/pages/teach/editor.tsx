import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../../../../common/language";
import { finished, isTranslated, nextHead } from "../../../../exercises/drafts/draft";
import { explainLack } from "../../../../exercises/drafts/lack-words";
import { lacksOf, type Lack } from "../../../../exercises/drafts/lacks";
import type { Check, Exercise } from "../../../../exercises/format/exercise";
import { GiveDialog } from "../../exercises/give";
import { Marks, Stalled } from "../../exercises/verdict-view";
import { EXERCISE_WORDS } from "../../exercises/words";
import { makeAddress } from "../../shell/address";
import { go } from "../../shell/router";
import type { Shelved } from "../../storage/shelf";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { unbroken } from "../../ui/typography";
import { AddCheck } from "./add-check";
import { BriefForm } from "./brief-form";
import { CheckCard } from "./check-card";
import { moved } from "./lists";
import { SamplesPanel } from "./samples";
import { useTrials } from "./trials";
import { useDraft } from "./use-draft";
import { WORDS } from "./words";

interface Props {
  /** With none, the exercise is a new one. */
  readonly shelved: Shelved<Exercise> | undefined;
  readonly lang: Language;
}

/** The whole form of an exercise, with its verdicts. */
export function Editor({ shelved, lang }: Props): VNode {
  const words = WORDS[lang];
  const draft = useDraft(shelved);
  const { exercise, samples } = draft;
  const { checks } = exercise;
  const [wantsBoth, setWantsBoth] = useState(isTranslated(exercise));
  const [open, setOpen] = useState<number>();
  const [dialog, setDialog] = useState<"give" | "lacks">();
  const trials = useTrials(checks, samples, checks[open ?? -1]);
  const hasBoth = wantsBoth || isTranslated(exercise);

  const setChecks = (changed: readonly Check[], nowOpen: number | undefined): void => {
    draft.change({ checks: changed });
    setOpen(nowOpen);
  };
  const whenFinished = (then: () => void) => (): void =>
    lacksOf(draft.exercise).length > 0 ? setDialog("lacks") : then();
  const { solution } = samples;
  const missed = checks.filter((check) => {
    const verdict = solution && trials.verdictOn(solution.files, check)?.verdict;
    return verdict !== undefined && verdict !== "pass";
  });

  return (
    <Marks>
      <div>
        <a class="button quiet" href="#/teach">
          <Icon name="previous" /> {words.all}
        </a>
      </div>
      <BriefForm draft={draft} hasBoth={hasBoth} onBoth={setWantsBoth} lang={lang} />
      <SamplesPanel draft={draft} trials={trials} lang={lang} />
      <Stalled judging={trials.judging} lang={lang} />
      <section class="stack">
        <h2>{words.checks}</h2>
        {checks.length === 0 && <p class="soft">{unbroken(words.noChecks)}</p>}
        <ol class="stack teach-checks">
          {checks.map((check, place) => (
            <CheckCard
              key={place}
              {...{ check, samples, trials, lang }}
              isTranslated={hasBoth}
              isOpen={place === open}
              onToggle={() => setOpen(place === open ? undefined : place)}
              onChange={(changed) =>
                draft.change({ checks: draft.exercise.checks.with(place, changed) })
              }
              onRemove={() => setChecks(checks.toSpliced(place, 1), undefined)}
              onCopy={() =>
                setChecks(
                  checks.toSpliced(place + 1, 0, { ...check, id: nextHead(checks).id }),
                  place + 1,
                )
              }
              moves={moved(checks, place, (changed, to) => setChecks(changed, to))}
            />
          ))}
        </ol>
        <AddCheck
          {...{ checks, solution, lang }}
          isTranslated={hasBoth}
          onAdd={(added, isToEdit) =>
            setChecks([...checks, ...added], isToEdit ? checks.length : undefined)
          }
        />
      </section>
      <div class="row teach-bar">
        <button class="button" disabled={!draft.canUndo} onClick={() => draft.undo()}>
          <Icon name="undo" /> {words.undo}
        </button>
        <span class="soft">{draft.id && words.kept}</span>
        <button
          class="button"
          onClick={whenFinished(() => go(makeAddress("check", { own: draft.id })))}
        >
          <Icon name="check" /> {words.mark}
        </button>
        <button class="button primary" onClick={whenFinished(() => setDialog("give"))}>
          <Icon name="share" /> {EXERCISE_WORDS[lang].give.button}
        </button>
      </div>
      {dialog === "lacks" && (
        <Dialog title={words.unfinished} onClose={() => setDialog(undefined)}>
          <Lacks lacks={lacksOf(exercise)} lang={lang} />
        </Dialog>
      )}
      {dialog === "give" && (
        <GiveDialog
          exercise={finished(exercise)}
          warning={missed.length > 0 ? words.solutionMisses(missed.length) : undefined}
          lang={lang}
          onClose={() => setDialog(undefined)}
        />
      )}
    </Marks>
  );
}

function Lacks({ lacks, lang }: { lacks: readonly Lack[]; lang: Language }): VNode {
  const sentenceOf = (lack: Lack): string => {
    const sentence = explainLack(lack, lang);
    return lack.check === undefined ? sentence : WORDS[lang].inCheck(lack.check + 1, sentence);
  };
  return (
    <ul>
      {lacks.map((lack) => (
        <li>{unbroken(sentenceOf(lack))}</li>
      ))}
    </ul>
  );
}
