import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { excerpt } from "../../../../games/core/format";
import type { Language } from "../../../../games/core/language";
import { randomSeed } from "../../../../games/core/opening";
import { legendOf } from "../../../../memory/legend";
import type { Phase } from "../../../../memory/phase";
import { explainCrash } from "../../../../microbit/makecode/run/crash";
import { Announcer } from "../../microbit/announcer";
import { Board, BoardKeys } from "../../microbit/board";
import { useBoard } from "../../microbit/link";
import type { Sight } from "../../microbit/messages";
import { BOARD_WORDS, displayInWords } from "../../microbit/words";
import { GAME_WORDS } from "../../play/words";
import { startWorker } from "../../shell/assets";
import { Trouble, Waiting } from "../../shell/guard";
import { unbroken } from "../../ui/typography";
import type { PageProps } from "../page";
import { Result, useResult } from "./result";
import { firstDialog, MemoryDialog, Steps, Tools } from "./tools";
import { MEMORY_WORDS } from "./words";
import "./memory.css";

/** `#/memory`: main.ts in MakeCode's simulator. `?seed=7` fixes its pictures. */
export function Page(props: PageProps): VNode {
  const seed = useMemo(() => props.query.get("seed") || randomSeed(), []);
  const fault = faultOf(props);
  return fault ? <Trouble message={fault} /> : <Game seed={seed} lang={props.lang} />;
}

function faultOf({ path: [screen], query, lang }: PageProps): string | undefined {
  const words = GAME_WORDS[lang].address;
  const unknown = [...query.keys()].find((key) => key !== "seed" && key !== "lang");
  if (screen) return words.noSuchScreen(excerpt(screen));
  if (unknown !== undefined) return words.noSuchOption(excerpt(unknown), "seed");
  return new Set(query.getAll("seed")).size > 1 ? words.twice("seed") : undefined;
}

function Game({ seed, lang }: { seed: string; lang: Language }): VNode {
  const words = MEMORY_WORDS[lang];
  const { link, state } = useBoard<Phase>(() => startWorker("memory/board"), { seed });
  const [dialog, setDialog] = useState(firstDialog);
  useLayoutEffect(() => void (link.isPaused = dialog !== undefined), [dialog]);
  const phase = state.type === "report" ? state.sight.note : undefined;
  const result = useResult(phase);

  if (state.type === "loading") return <Waiting />;
  if (state.type !== "report") return <Trouble message={BOARD_WORDS[lang].failed} offersReload />;
  const { sight } = state;
  return (
    <div class="memory">
      <p class="memory-legend" data-phase={phase?.type} role="status">
        {unbroken(
          sight.crash ? explainCrash(sight.crash, lang) : phase ? legendOf(phase, lang) : "",
        )}
      </p>
      <Board link={link} report={state} lang={lang} uses={words.uses} />
      <div class="memory-side">
        {result && (
          <Result {...result} lang={lang} playAgain={() => link.send({ type: "again" })} />
        )}
        {!result && <Steps lang={lang} />}
        <p class="memory-tip soft">{phase?.type === "menu" && words.hard}</p>
        <Tools lang={lang} open={setDialog} />
        <BoardKeys lang={lang} />
      </div>
      <Announcer text={newsOf(sight, lang)} />
      {dialog && (
        <MemoryDialog name={dialog} {...{ seed, lang }} close={() => setDialog(undefined)} />
      )}
    </div>
  );
}

// The legend tells how a game ended, in the player's own language.
function newsOf(sight: Sight<Phase>, lang: Language): string {
  return sight.showing === "" || sight.note?.type === "end" ? "" : displayInWords(sight, lang);
}
