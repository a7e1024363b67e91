import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Language } from "../../../common/language";
import type { Action, TimedAction } from "../../../microbit/board/action";
import { explainCrash } from "../../../microbit/board/crash";
import type { Files } from "../../../microbit/open/portable";
import { explainProblem } from "../../../microbit/makecode/problems";
import { unbroken } from "../ui/typography";
import { Announcer } from "./announcer";
import { Bench } from "./bench";
import { BoardKeys, DrawnBoard, type BoardProps } from "./board";
import { startCompilerWorker } from "./compiler";
import { useBoard } from "./link";
import { BOARD_WORDS, displayInWords } from "./words";

interface PlayerProps {
  /** The program, as `openProgram` takes it. Another object starts new boards. */
  readonly files: Files;
  readonly seed: string;
  readonly lang: Language;
  /** How many boards. If this is left out, a program that uses the radio gets two. */
  readonly boards?: number;
  /** Hears all that was played since power-on, after each action. With the seed, it replays. */
  onActions?(actions: readonly TimedAction[]): void;
}

/** Compiles anyone's program and plays it, or says why it cannot. One per page: it takes the keys. */
export function ProgramPlayer({ lang, onActions, ...opening }: PlayerProps): VNode {
  const words = BOARD_WORDS[lang];
  const { link, state } = useBoard(() => startCompilerWorker("run/board"), opening);
  useLayoutEffect(() => void (link.onActions = onActions));
  const [keyed, setKeyed] = useState(0);
  const player = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    setKeyed(0);
    player.current?.scrollIntoView({ block: "nearest" });
  }, [state.type]);

  if (state.type === "loading") {
    return (
      <p class="waiting microbit-waiting" role="status">
        {words.compiling}
      </p>
    );
  }
  if (state.type !== "running") {
    return (
      <Fault text={state.type === "failed" ? words.failed : explainProblem(state.problem, lang)} />
    );
  }
  const { boards, parts } = state;
  const apply = (action: Action): void => link.apply(action);
  if (boards.length === 1) {
    const props = { board: boards[0], parts, lang, onAction: apply };
    return (
      <div class="microbit-player" ref={player}>
        <DrawnBoard {...props} />
        <div class="stack">
          <Beside {...props} />
          <BoardKeys lang={lang} />
        </div>
      </div>
    );
  }
  return (
    <div class="microbit-boards" ref={player}>
      {boards.map((board, place) => {
        const onAction = (action: Action): void =>
          apply(place === 0 ? action : { ...action, board: place });
        const name = words.board(place + 1);
        return (
          <section key={place} class="stack" aria-label={name} onFocusIn={() => setKeyed(place)}>
            <p class="row">
              <b>{name}</b>
              {place === keyed && <span class="microbit-keyed soft">{words.hasKeys}</span>}
            </p>
            <DrawnBoard {...{ board, parts, lang, onAction }} hasKeys={place === keyed} />
            <Beside {...{ board, parts, lang, onAction, name }} />
          </section>
        );
      })}
      <BoardKeys lang={lang} />
    </div>
  );
}

/** What goes with a board: its crash, its text and its bench. `name` tells it from other boards. */
function Beside({ name, ...props }: BoardProps & { name?: string }): VNode {
  const { board, lang } = props;
  const { crash } = board;
  const shown = displayInWords(board, lang);
  return (
    <>
      {crash && <Fault text={`${explainCrash(crash, lang)} ${BOARD_WORDS[lang].afterCrash}`} />}
      <p class="microbit-caption" aria-hidden="true">
        {board.isScrolling && board.showing}
      </p>
      <Bench {...props} />
      <Announcer text={name ? `${name}, ${shown}` : shown} />
    </>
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
