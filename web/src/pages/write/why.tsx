// What went wrong in a call, for the pupil who has to mend it.

import type { VNode } from "preact";
import type { Failure } from "../../../../bots/sandbox/calls";
import type { Language } from "../../../../common/language";
import type { Mismatch } from "../../../../exercises/functions/reason";
import { explainFailure } from "../../../../exercises/functions/reason-words";
import { Console, ErrorText } from "../../coding/console";
import { unbroken } from "../../ui/typography";
import { WORDS } from "./words";

interface Reader {
  readonly source: string;
  readonly lang: Language;
}

/** The call, what it should give, what came back, and what it printed. */
export function Why({ mismatch, source, lang }: Reader & { mismatch: Mismatch }): VNode {
  const words = WORDS[lang];
  const { call, expected, prints } = mismatch;
  const isPrinted = mismatch.code === "wrong" && mismatch.got === "None" && prints.length > 0;
  return (
    <>
      <dl class="write-call">
        <dt>{words.call}</dt>
        <dd>{call}</dd>
        <dt>{words.expected}</dt>
        <dd>{expected}</dd>
        {mismatch.code === "wrong" && (
          <>
            <dt>{words.got}</dt>
            <dd>{mismatch.got}</dd>
          </>
        )}
      </dl>
      {mismatch.code === "failed" && (
        <FailureText failure={mismatch.failure} source={source} lang={lang} />
      )}
      {isPrinted && <p>{unbroken(words.printed)}</p>}
      {prints.length > 0 && <Console lines={prints.map((text) => ({ text }))} lang={lang} />}
    </>
  );
}

/** A crash in a beginner's words, or a loop with no end. */
export function FailureText({ failure, source, lang }: Reader & { failure: Failure }): VNode {
  if (failure.code !== "error") return <p>{unbroken(explainFailure(failure, lang))}</p>;
  return <ErrorText error={failure} setting={{ source, ours: [] }} lang={lang} />;
}
