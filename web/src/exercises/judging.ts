// Verdicts that come one by one, and are never worked out twice.

import { useEffect, useReducer, useRef } from "preact/hooks";
import type { HandInFiles } from "../../../classroom/assignment";
import type { Judgement } from "../../../classroom/marking/marked";
import { troubleInWords } from "../../../classroom/marking/trouble";
import { nextHead } from "../../../exercises/drafts/draft";
import type { Check } from "../../../exercises/format/exercise";
import { ask, numbered } from "./warm-marker";

/** A program and a check. Other files, even equal ones, are another program. */
export interface Case {
  readonly files: HandInFiles;
  readonly check: Check;
}

/** How the judging stands. */
export interface Judging {
  /** Undefined while it is still to come. */
  verdictOn(one: Case): Judgement | undefined;
  /** Set if the worker could not be loaded: it tries again. */
  readonly retry?: () => void;
}

/** A program that does nothing. */
export const EMPTY_PROGRAM: HandInFiles = { "main.ts": "// Nothing yet.\n" };

/** Whether a program opens at all. */
export const COMPILES: Check = { ...nextHead([]), asks: "compiles" };

const judged = new WeakMap<HandInFiles, Map<string, Judgement>>();

/** A check's name and points change no verdict. */
function keyOf(check: Check): string {
  return JSON.stringify({ ...check, id: "", says: "", points: 0, isSecret: false });
}

function verdictOn({ files, check }: Case): Judgement | undefined {
  return judged.get(files)?.get(keyOf(check));
}

/** Judges these cases in their order, and draws the component again after each. */
export function useJudging(cases: readonly Case[]): Judging {
  const [round, redraw] = useReducer((count: number) => count + 1, 0);
  const hasStalled = useRef(false);
  const next = cases.find((one) => !verdictOn(one));
  const nextKey = next && keyOf(next.check);
  useEffect(() => {
    if (!next || hasStalled.current) return undefined;
    const { files, check } = next;
    const stop = new AbortController();
    void ask((service) => service.judgeOne(numbered(files), check), stop.signal).then((answer) => {
      const keep = (judgement: Judgement): void =>
        void judged.set(files, (judged.get(files) ?? new Map()).set(keyOf(check), judgement));
      if (answer.ok) keep(answer.value);
      else if (stop.signal.aborted) return;
      else if (answer.error.code === "notLoaded") hasStalled.current = true;
      else keep({ id: check.id, verdict: "review", reason: troubleInWords(answer.error) });
      if (!stop.signal.aborted) redraw(undefined);
    });
    return () => stop.abort();
  }, [next?.files, nextKey, round]);
  const retry = (): void => {
    hasStalled.current = false;
    redraw(undefined);
  };
  return { verdictOn, retry: hasStalled.current ? retry : undefined };
}
