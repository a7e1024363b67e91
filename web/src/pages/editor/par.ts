import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Level, LevelPar, Levels } from "../../../../games/core/levels/level";
import { parseLevel } from "../../../../games/core/levels/parse";
import type { LevelProblem } from "../../../../games/core/levels/problems";
import { makeLevel } from "../../../../games/core/levels/text";
import type { Result } from "../../../../common/result";
import { ask } from "../../engine/client";

/** A draft's par, or why it has none. It is undefined while the search runs. */
export type Verdict = Result<LevelPar, LevelProblem> | undefined;

/** Works out a draft's par in the worker. One search runs at a time, then the latest draft's. */
export function usePar(levels: Levels, level: Level): Verdict {
  const text = makeLevel(levels, { ...level, title: {}, idea: {} });
  const parsed = useMemo(() => parseLevel(levels, text), [levels, text]);
  const [solved, setSolved] = useState<{ text: string; verdict: Verdict }>();
  const [isSearching, setSearching] = useState(false);
  const [fault, setFault] = useState<Error>();
  if (fault) throw fault;

  useLayoutEffect(() => {
    if (!parsed.ok || isSearching || solved?.text === text) return;
    setSearching(true);
    ask("solve", levels.game, text).then((verdict) => {
      setSolved({ text, verdict });
      setSearching(false);
    }, setFault);
  }, [text, isSearching, solved]);

  if (!parsed.ok) return parsed;
  return solved?.text === text ? solved.verdict : undefined;
}
