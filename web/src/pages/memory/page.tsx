import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { excerpt } from "../../../../common/format";
import type { Language } from "../../../../common/language";
import { legendOf } from "../../../../memory/legend";
import { explainCrash } from "../../../../microbit/board/crash";
import { Announcer } from "../../microbit/announcer";
import { BoardKeys, DrawnBoard } from "../../microbit/board";
import { useBoard } from "../../microbit/link";
import type { Running } from "../../microbit/messages";
import { BOARD_WORDS, displayInWords } from "../../microbit/words";
import { GAME_WORDS } from "../../play/words";
import { startWorker } from "../../shell/assets";
import { Trouble, Waiting } from "../../ui/guard";
import { notify } from "../../ui/notices";
import { unbroken } from "../../ui/typography";
import type { PageProps } from "../../shell/page";
import { readAddress, type Asked } from "./address";
import type { Note } from "./follower";
import { arrive, ConfirmReset, startAnew, useKeeping, Welcome } from "./keeping";
import { Result } from "./result";
import { Status } from "./status";
import { firstDialog, MemoryDialog, Steps, Tools } from "./tools";
import { MEMORY_WORDS } from "./words";
import "./memory.css";

/** `#/memory`: main.ts in MakeCode's simulator. `?seed=7` fixes its pictures. */
export function Page({ path, query, lang }: PageProps): VNode {
  const [screen] = path;
  if (screen) return <Trouble message={GAME_WORDS[lang].address.noSuchScreen(excerpt(screen))} />;
  const asked = readAddress(query, lang);
  if (!asked.ok) return <Trouble message={asked.error.message} />;
  return <Game asked={asked.value} lang={lang} />;
}

function Game({ asked, lang }: { asked: Asked; lang: Language }): VNode {
  const words = MEMORY_WORDS[lang];
  const { slot, seed, kept, isByLink } = useMemo(() => arrive(asked), []);
  const opening = { seed, kept };
  const { link, state } = useBoard<Note>(() => startWorker("memory/board"), opening);
  const { phase, position, isLost = false } = (state.type === "running" && state.note) || {};
  useKeeping(slot, position);
  useLayoutEffect(() => {
    if (isLost || slot.isUnreadable) notify((lang) => MEMORY_WORDS[lang].lost);
  }, [isLost]);

  const [dialog, setDialog] = useState(firstDialog);
  const [isWelcomed, setWelcomed] = useState(!isByLink);
  const isWelcoming = !dialog && !isWelcomed && !isLost;
  const [isResetting, setResetting] = useState(false);
  const reset = (): void => link.apply({ type: "reset" });
  const isPaused = dialog !== undefined || isWelcoming || isResetting;
  useLayoutEffect(() => void (link.isPaused = isPaused), [isPaused]);
  const result = phase?.type !== "watching" && position?.result;

  if (state.type === "loading") return <Waiting />;
  if (state.type !== "running") return <Trouble message={BOARD_WORDS[lang].failed} offersReload />;
  const [board] = state.boards;
  return (
    <div class="memory">
      {position && <Status position={position} lang={lang} />}
      <p class="memory-legend" data-phase={phase?.type} role="status">
        {unbroken(
          board.crash ? explainCrash(board.crash, lang) : phase ? legendOf(phase, lang) : "",
        )}
      </p>
      <DrawnBoard
        board={board}
        parts={state.parts}
        onAction={(action) => link.apply(action)}
        lang={lang}
        uses={words.uses}
        onReset={position?.game ? () => setResetting(true) : reset}
      />
      <div class="memory-side">
        {result && <Result {...result} lang={lang} playAgain={() => link.playAgain()} />}
        {!result && <Steps lang={lang} />}
        <p class="memory-tip soft">{phase?.type === "menu" && words.hard}</p>
        <Tools lang={lang} open={setDialog} />
        <BoardKeys lang={lang} />
      </div>
      <Announcer text={newsOf(state, lang)} />
      {dialog && position && (
        <MemoryDialog name={dialog} {...{ position, lang }} close={() => setDialog(undefined)} />
      )}
      {isResetting && <ConfirmReset lang={lang} close={() => setResetting(false)} reset={reset} />}
      {isWelcoming && (
        <Welcome lang={lang} close={() => setWelcomed(true)} startAnew={() => startAnew(slot)} />
      )}
    </div>
  );
}

// The legend tells how a game ended, in the player's own language.
function newsOf({ boards: [board], note }: Running<Note>, lang: Language): string {
  return board.showing === "" || note?.phase.type === "end" ? "" : displayInWords(board, lang);
}
