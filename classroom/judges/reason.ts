import type { CrashFacts } from "../../microbit/board/crash";
import type { OpenProblem } from "../../microbit/makecode/problems";
import type { Finding, Reason } from "../verdict";

/** The criteria that are read from a hand-in's files. Any assignment may ask for them. */
export const FILE_CRITERIA = ["compiles", "blocks", "readme", "python"] as const;

/** One of {@link FILE_CRITERIA}. */
export type FileCriterion = (typeof FILE_CRITERIA)[number];

/** Why a criterion has no verdict of its own: another hid it, or its judge broke down. */
export type Unjudged =
  { readonly code: "blocked" } | { readonly code: "judgeFailed"; readonly detail: string };

/** Why a criterion that is read from the files got its verdict. */
export type FileReason =
  | Unjudged
  | { readonly code: "compiles" | "blocks" | "notBlocks" | "neverInBlocks" | "tooMuchForBlocks" }
  | { readonly code: "noReadme" | "noPython" | "python" }
  | { readonly code: "microPythonCompiles" }
  /** The program needs a part that the virtual board lacks. */
  | { readonly code: "lacksPart"; readonly crash: CrashFacts }
  | { readonly code: "cannotOpen"; readonly problem: OpenProblem }
  /** How many statements main.py lacks and adds, and the line of the first. */
  | {
      readonly code: "otherPython";
      readonly lacking: number;
      readonly extra: number;
      readonly first: string;
    }
  | { readonly code: "greyBlocks"; readonly lines: readonly number[] }
  | {
      readonly code: "readme" | "emptyReadme" | "shortReadme" | "unreadReadme";
      readonly file: string;
    };

/** A finding, before it is given the id of its criterion. */
export type Outcome<Why extends Reason = FileReason> = Omit<Finding<Why>, "id">;

/** A fault in another criterion hides this one, or has already been counted there. */
export function blocked(blockedBy: string): Outcome<Unjudged> {
  return { verdict: "blocked", reason: { code: "blocked" }, blockedBy };
}

/** The outcome of a criterion that asks for something of MakeCode's, for a MicroPython program. */
export const NOT_MAKECODE: Outcome = {
  verdict: "fail",
  reason: { code: "cannotOpen", problem: { reason: "microPython" } },
};

/** The outcome of a criterion whose judge threw. The fault is Récré's, so no point is lost. */
export function judgeFailed(error: unknown): Outcome<Unjudged> {
  return { verdict: "review", reason: { code: "judgeFailed", detail: String(error) } };
}
