import type { Failure } from "../../bots/sandbox/calls";

/** A call that went wrong. The call and its values are written as in Python. */
export type Mismatch = {
  readonly call: string;
  readonly expected: string;
  /** The lines that it printed. */
  readonly prints: readonly string[];
} & (
  | { readonly code: "wrong"; readonly got: string }
  | { readonly code: "failed"; readonly failure: Failure }
);

/** Why a function got its verdict. `standIns` are the wrong ones that it calls. */
export type FunctionReason =
  | { readonly code: "right"; readonly cases: number; readonly standIns: readonly string[] }
  | { readonly code: "missing" | "unwritten" }
  | { readonly code: "unloadable"; readonly failure: Failure }
  | Mismatch;

/** Whether a pupil has yet to start on a function. */
export function isUnwritten({ code }: FunctionReason): boolean {
  return code === "missing" || code === "unwritten";
}
