/** The languages in which Récré runs a pupil's file. */
export type ProgramLanguage = "python" | "javascript";

/** A pupil's program. */
export interface Program {
  readonly language: ProgramLanguage;
  readonly source: string;
}

/** An error that ended a program, in its language's own terms. Lines count from 1. */
export interface ProgramError {
  /** Such as "NameError". */
  readonly type: string;
  readonly message: string;
  readonly line?: number;
}

/** The language of a file with this name, if it is one that Récré runs. */
export function languageOf(file: string): ProgramLanguage | undefined {
  if (/\.py$/i.test(file)) return "python";
  return /\.[cm]?js$/i.test(file) ? "javascript" : undefined;
}
