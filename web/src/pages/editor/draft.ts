// The level being drawn: kept in the browser after each change, with the way back.

import { dequal } from "dequal/lite";
import { useState } from "preact/hooks";
import { makeDraft, parseDraft } from "../../../../games/core/levels/draft-format";
import type { Level, Levels } from "../../../../games/core/levels/level";
import { makeAddress } from "../../shell/address";
import { replaceAddress } from "../../shell/router";
import { store } from "../../storage/store";

const MAX_UNDO = 200;

/** A draft, and what can be done to it. */
export interface Draft {
  readonly level: Level;
  readonly canUndo: boolean;
  /** Changes that follow each other under one `gesture`, such as a stroke, are undone together. */
  change(edit: (level: Level) => Level, gesture?: unknown): void;
  undo(): void;
}

interface History {
  readonly level: Level;
  readonly earlier: readonly Level[];
  readonly gesture?: unknown;
}

/** The kept draft of a game. A level that was `opened` replaces it only once it is changed. */
export function useDraft(levels: Levels, opened: Level | undefined): Draft {
  const name = `drafts/${levels.game}.json`;
  const [{ level, earlier }, setHistory] = useState((): History => {
    const text = store.read(name);
    const kept = text.ok ? parseDraft(levels, text.value) : undefined;
    const first = opened ?? kept ?? { ...levels.shipped[0], title: {}, idea: {} };
    return { level: first, earlier: kept && !dequal(kept, first) ? [kept] : [] };
  });

  function keep(history: History): History {
    store.write(name, makeDraft(levels, history.level));
    // A reload must find the draft, and not the level that the address opened.
    if (location.hash.includes("?")) replaceAddress(makeAddress(`editor/${levels.game}`));
    return history;
  }

  return {
    level,
    canUndo: earlier.length > 0,
    change: (edit, gesture) =>
      setHistory((now) => {
        const changed = edit(now.level);
        if (dequal(changed, now.level)) return now;
        const goesOn = gesture !== undefined && gesture === now.gesture;
        const earlier = goesOn ? now.earlier : [...now.earlier, now.level].slice(-MAX_UNDO);
        return keep({ level: changed, earlier, gesture });
      }),
    undo: () =>
      setHistory((now) => {
        const last = now.earlier.at(-1);
        return last ? keep({ level: last, earlier: now.earlier.slice(0, -1) }) : now;
      }),
  };
}
