import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MAX_POINTS } from "../../../../classroom/rubric";
import type { Language } from "../../../../common/language";
import { filledIn } from "../../../../exercises/drafts/draft";
import {
  pointsOf,
  writeFunctions,
  type FunctionsExercise,
} from "../../../../exercises/functions/exercise";
import { SETS } from "../../../../exercises/functions/sets";
import { NumberField, Tick, WordsField } from "../../exercises/fields";
import { COPIES, functionsIn, WRITE_PATHS } from "../../exercises/functions";
import { SetAndMark } from "../../exercises/functions-cards";
import { teachAddress } from "../../exercises/kinds";
import { replaceAddress } from "../../shell/router";
import type { Shelved } from "../../storage/shelf";
import { Icon } from "../../ui/icon";
import { unbroken } from "../../ui/typography";
import { WORDS } from "./words";

/** A teacher's copy: its words, and each function's points. It is kept whenever it is sound. */
export function PointsForm({
  copy,
  lang,
}: {
  copy: Shelved<FunctionsExercise>;
  lang: Language;
}): VNode {
  const words = WORDS[lang].form;
  const [{ draft, kept, isSound }, setForm] = useState({
    draft: copy.thing,
    kept: copy,
    isSound: true,
  });
  const { functions } = SETS[draft.game];

  function change(part: Partial<FunctionsExercise>): void {
    const next = { ...draft, ...part };
    const sound = functionsIn(
      writeFunctions({ ...next, title: filledIn(next.title), brief: filledIn(next.brief) }),
    );
    const shelved = sound ? COPIES.keep(sound, kept) : kept;
    if (shelved.id !== kept.id) replaceAddress(`#/write/${WRITE_PATHS.form}/${shelved.id}`);
    setForm({ draft: next, kept: shelved, isSound: sound !== undefined });
  }

  function weigh(changed: string, points: number | undefined): void {
    const checks = functions.flatMap(({ name: id }) => {
      const share = id === changed ? points : pointsOf(draft, id);
      return share === undefined ? [] : { id, points: share };
    });
    change({ checks });
  }

  return (
    <>
      <div>
        <a class="button quiet" href={teachAddress("write")}>
          <Icon name="previous" /> {WORDS[lang].all}
        </a>
      </div>
      <section class="panel stack">
        <WordsField
          label={words.title}
          value={draft.title}
          isTranslated
          onChange={(title) => change({ title })}
        />
        <WordsField
          label={words.brief}
          rows={3}
          value={draft.brief}
          isTranslated
          onChange={(brief) => change({ brief })}
        />
        <div class="exercise-fields">
          <NumberField
            label={words.outOf}
            value={draft.outOf}
            min={1}
            max={MAX_POINTS}
            onChange={(outOf) => change({ outOf })}
          />
        </div>
      </section>
      <section class="panel stack">
        <h2>{words.functions}</h2>
        <p class="soft">{unbroken(words.dropping)}</p>
        {functions.map(({ name, says }) => {
          const points = pointsOf(draft, name);
          return (
            <div key={name} class="write-weight" role="group" aria-label={name}>
              <Tick
                label={`${name} — ${says[lang]}`}
                value={points !== undefined}
                onChange={(isMarked) =>
                  weigh(name, isMarked ? (pointsOf(copy.thing, name) ?? 1) : undefined)
                }
              />
              {points !== undefined && (
                <NumberField
                  label="Points"
                  value={points}
                  min={0}
                  max={MAX_POINTS}
                  decimals={2}
                  onChange={(share) => weigh(name, share)}
                />
              )}
            </div>
          );
        })}
      </section>
      {isSound ? (
        <div class="row">
          <SetAndMark exercise={kept.thing} marked={{ own: kept.id }} lang={lang} />
        </div>
      ) : (
        <p class="note warn" role="alert">
          {unbroken(words.lacks)}
        </p>
      )}
    </>
  );
}
