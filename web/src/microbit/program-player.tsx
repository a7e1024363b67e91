import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "../../../common/language";
import type { Files } from "../../../microbit/makecode/portable";
import { explainProblem } from "../../../microbit/makecode/problems";
import { explainCrash } from "../../../microbit/board/crash";
import { unbroken } from "../ui/typography";
import { Announcer } from "./announcer";
import { Bench } from "./bench";
import { Board, BoardKeys } from "./board";
import { startCompilerWorker } from "./compiler";
import { useBoard } from "./link";
import { BOARD_WORDS, displayInWords } from "./words";

interface PlayerProps {
  /** The program, as `openProgram` takes it. Another object starts a new board. */
  readonly files: Files;
  readonly seed: string;
  readonly lang: Language;
}

/** Compiles anyone's program and plays it, or says why it cannot. One per page: it takes the keys. */
export function ProgramPlayer({ files, seed, lang }: PlayerProps): VNode {
  const words = BOARD_WORDS[lang];
  const { link, state } = useBoard(() => startCompilerWorker("run/board"), { seed, files });
  const player = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => player.current?.scrollIntoView({ block: "nearest" }), [state.type]);

  if (state.type === "loading") {
    return (
      <p class="waiting microbit-waiting" role="status">
        {words.compiling}
      </p>
    );
  }
  if (state.type !== "report") {
    return (
      <Fault text={state.type === "failed" ? words.failed : explainProblem(state.problem, lang)} />
    );
  }
  const { sight } = state;
  return (
    <div class="microbit-player" ref={player}>
      <Board link={link} report={state} lang={lang} />
      <div class="stack">
        {sight.crash && <Fault text={`${explainCrash(sight.crash, lang)} ${words.afterCrash}`} />}
        <p class="microbit-caption" aria-hidden="true">
          {sight.isScrolling && sight.showing}
        </p>
        <Bench link={link} report={state} lang={lang} />
        <BoardKeys lang={lang} />
        <Announcer text={displayInWords(sight, lang)} />
      </div>
    </div>
  );
}

/** Why a program does not run. */
export function Fault({ text }: { text: string }): VNode {
  return (
    <p class="note bad" role="alert">
      {unbroken(text)}
    </p>
  );
}
