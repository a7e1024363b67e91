import type { Language, Translated } from "../../../common/language";
import { ProgramError } from "../../board/errors";
import { RUN_LIMITS } from "../limits";

/** A fault of the program's own, a call of `control.panic`, or one of the limits. */
export type CrashKind = "error" | "panic" | "memory" | "recursion" | "fibers";

/** What is known of a crash. `reason` is the simulator's message, in English. */
export interface CrashFacts {
  readonly kind: CrashKind;
  readonly reason: string;
  readonly time: number;
}

const { depth, fibers } = RUN_LIMITS;
const REASON_LENGTH = 200;

const CAUSES: Translated<Partial<Record<CrashKind, string>>> = {
  en: {
    memory: "it ran out of memory",
    recursion: `its functions called each other more than ${depth} deep`,
    fibers: `it had more than ${fibers} tasks under way at once`,
  },
  fr: {
    memory: "la mémoire est pleine",
    recursion: `ses fonctions s'appellent sur plus de ${depth} niveaux`,
    fibers: `il a plus de ${fibers} tâches en cours à la fois`,
  },
};

/** One sentence on a crash and its time. It may quote the program's own text. */
export function explainCrash({ kind, reason, time }: CrashFacts, language: Language): string {
  const cause = CAUSES[language][kind] ?? reason.replace(/[.?!]$/, "");
  const ms = Math.floor(time);
  return language === "en"
    ? `The program crashed at ${ms} ms: ${cause}.`
    : `Le programme a planté à ${ms} ms : ${cause}.`;
}

/** A program has stopped for good, `time` ms after power-on. */
export class Crash extends ProgramError implements CrashFacts {
  constructor(
    readonly kind: CrashKind,
    readonly reason: string,
    readonly time: number,
  ) {
    super(explainCrash({ kind, reason, time }, "en"));
  }
}

/** Thrown inside a program that has met a limit. Its own `catch` cannot catch it. */
export class LimitReached extends Error {
  constructor(readonly kind: "memory" | "recursion" | "fibers") {
    super(CAUSES.en[kind]);
  }
}

/** What was thrown inside the simulator, as a crash. */
export function crashOf(error: unknown, time: number): Crash {
  const reason = String((error as Error | undefined)?.message ?? error).slice(0, REASON_LENGTH);
  if (error instanceof LimitReached) return new Crash(error.kind, reason, time);
  if (reason === "Stack overflow") return crashOf(new LimitReached("recursion"), time);
  if (/array (buffer|length)/i.test(reason)) return crashOf(new LimitReached("memory"), time);
  return new Crash(reason.startsWith("PANIC") ? "panic" : "error", reason, time);
}
