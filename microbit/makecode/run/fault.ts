import type { Fault } from "../../board/crash";

const REASON_LENGTH = 200;

/** Thrown inside a program that has met a limit. Its own `catch` cannot catch it. */
export class LimitReached extends Error {
  constructor(readonly kind: "memory" | "recursion" | "fibers") {
    super(`the ${kind} limit was reached`);
  }
}

/** What was thrown inside the simulator, as a board tells it. */
export function faultOf(error: unknown): Fault {
  const reason = String((error as Error | undefined)?.message ?? error).slice(0, REASON_LENGTH);
  if (error instanceof LimitReached) return { kind: error.kind, reason };
  if (reason === "Stack overflow") return faultOf(new LimitReached("recursion"));
  if (/array (buffer|length)/i.test(reason)) return faultOf(new LimitReached("memory"));
  return { kind: reason.startsWith("PANIC") ? "panic" : "error", reason };
}
