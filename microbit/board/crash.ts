import type { Language, Translated } from "../../common/language";
import { ProgramError } from "./errors";
import { RUN_LIMITS } from "./limits";

/**
 * A fault of the program's own, a call of `panic`, or one of the limits. "unsupported" is no fault
 * of the program: it needs a part that a real board has and this one lacks.
 */
export type CrashKind = "error" | "panic" | "memory" | "recursion" | "fibers" | "unsupported";

/** A line, from 1, of a file as its author named it. */
export interface Place {
  file: string;
  line: number;
}

/** Why a program cannot go on, as its engine tells it. */
export interface Fault {
  readonly kind: CrashKind;
  /** The engine's message, in English. For "unsupported", the name of the part, such as "i2c". */
  readonly reason: string;
  /** Where it happened, if the engine knows. */
  readonly place?: Place;
}

/** What is known of a crash, as plain JSON. */
export interface CrashFacts extends Fault {
  readonly time: number;
}

const { depth, fibers } = RUN_LIMITS;

const en = {
  crashed: (ms: number) => `The program crashed at ${ms} ms`,
  stopped: (ms: number) => `The program was stopped at ${ms} ms`,
  place: ({ file, line }: Place) => `, in ${file}, line ${line}`,
  colon: ": ",
  unsupported: (part: string) => `${part} is not modelled by the virtual board`,
  memory: () => "it ran out of memory",
  recursion: () => `its functions called each other more than ${depth} deep`,
  fibers: () => `it had more than ${fibers} tasks under way at once`,
};

const fr: typeof en = {
  crashed: (ms) => `Le programme a planté à ${ms} ms`,
  stopped: (ms) => `Le programme a été arrêté à ${ms} ms`,
  place: ({ file, line }) => `, à la ligne ${line} de ${file}`,
  colon: " : ",
  unsupported: (part) => `la carte virtuelle ne simule pas ${part}`,
  memory: () => "la mémoire est pleine",
  recursion: () => `ses fonctions s'appellent sur plus de ${depth} niveaux`,
  fibers: () => `il a plus de ${fibers} tâches en cours à la fois`,
};

const WORDS: Translated<typeof en> = { en, fr };

/** One sentence on a crash and its time. It may quote the program's own text. */
export function explainCrash({ kind, reason, time, place }: CrashFacts, lang: Language): string {
  const words = WORDS[lang];
  const what = words[kind === "unsupported" ? "stopped" : "crashed"](Math.floor(time));
  const isOwn = kind === "error" || kind === "panic";
  const cause = isOwn ? reason.replace(/[.?!]$/, "") : words[kind](reason);
  return `${what}${place ? words.place(place) : ""}${words.colon}${cause}.`;
}

/** A program has stopped for good, `time` ms after power-on. */
export class Crash extends ProgramError implements CrashFacts {
  readonly kind: CrashKind;
  readonly reason: string;
  readonly place?: Place;

  /** `advice` is a sentence for whoever reads the error's message. */
  constructor(
    fault: Fault,
    readonly time: number,
    advice = "",
  ) {
    super(`${explainCrash({ ...fault, time }, "en")} ${advice}`.trim());
    this.kind = fault.kind;
    this.reason = fault.reason;
    this.place = fault.place;
  }
}

/** A crash as plain JSON, which can be stored or leave a worker. */
export function factsOf({ kind, reason, time, place }: CrashFacts): CrashFacts {
  return { kind, reason, time, ...(place && { place }) };
}
