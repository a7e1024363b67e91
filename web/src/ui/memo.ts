import { useCallback, useRef } from "preact/hooks";

export { memo } from "preact/compat";

/** A function that calls the latest `handle` but never changes itself, so that `memo` can skip it. */
export function useSteady<Args extends unknown[], Value>(
  handle: (...args: Args) => Value,
): (...args: Args) => Value {
  const latest = useRef(handle);
  latest.current = handle;
  return useCallback((...args) => latest.current(...args), []);
}
