import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ProgramError } from "../../../bots/program";
import type { Language } from "../../../common/language";
import { unbroken } from "../ui/typography";
import { explainError, type Setting } from "./errors";
import { CODING_WORDS } from "./words";

import "./coding.css";

/** Something that a program printed, or a warning about one of its lines. */
export interface ConsoleLine {
  readonly text: string;
  readonly isWarning?: boolean;
  readonly line?: number;
}

const MAX_SHOWN = 300;

/** What a program has printed. It keeps the last line in sight. */
export function Console({ lines, lang }: { lines: readonly ConsoleLine[]; lang: Language }): VNode {
  const words = CODING_WORDS[lang];
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [lines.length]);
  const skipped = Math.max(0, lines.length - MAX_SHOWN);
  return (
    <div
      class="console"
      ref={box}
      role="log"
      aria-live="off"
      aria-label={words.console}
      tabIndex={0}
      data-empty={lines.length === 0}
    >
      {lines.length === 0 && <p class="soft">{words.emptyConsole}</p>}
      {skipped > 0 && <p class="soft">{words.earlier(skipped)}</p>}
      {lines.slice(skipped).map(({ text, isWarning, line }, i) => (
        <p key={skipped + i} class={isWarning ? "console-warning" : "console-print"}>
          {isWarning && <LineTag line={line} lang={lang} />}
          {isWarning ? unbroken(text) : text}
        </p>
      ))}
    </div>
  );
}

/** The number of a line, to put before what is said of it. */
export function LineTag({ line, lang }: { line?: number; lang: Language }): VNode | null {
  return line ? (
    <>
      <b class="line-tag">{CODING_WORDS[lang].line(line)}</b>{" "}
    </>
  ) : null;
}

/** An error: its line, what it means, and Python's own words, which a pupil learns to read. */
export function ErrorText(props: { error: ProgramError; setting: Setting; lang: Language }): VNode {
  const { error, setting, lang } = props;
  const meaning = explainError(error, setting, lang);
  const said = `${error.type}: ${error.message}`;
  return (
    <>
      <p>
        <LineTag line={error.line} lang={lang} />
        {meaning ? unbroken(meaning) : said}
      </p>
      {meaning && (
        <code class="error-said" lang="en">
          {said}
        </code>
      )}
    </>
  );
}
