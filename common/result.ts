/** Why something could not be done: a code and its figures. Views turn it into a sentence. */
export interface Problem {
  readonly code: string;
}

/** A value, or the problem that prevented it. */
export type Result<Value, Error extends Problem> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Error };

/** A result that holds a value. */
export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

/** A result that holds a problem. */
export function fail<const Error extends Problem>(error: Error): Result<never, Error> {
  return { ok: false, error };
}
