import { h, type FunctionComponent } from "preact";
import { useCallback, useMemo, useRef } from "preact/hooks";

/** The same component, drawn again only when one of its props is no longer the same value. */
export function memo<Props extends object>(
  component: FunctionComponent<Props>,
): FunctionComponent<Props> {
  // Preact skips an element that is the very one that it drew last time.
  return (props) => useMemo(() => h(component, props), Object.values(props));
}

/** A function that calls the latest `handle` but never changes itself, so that `memo` can skip it. */
export function useSteady<Args extends unknown[], Value>(
  handle: (...args: Args) => Value,
): (...args: Args) => Value {
  const latest = useRef(handle);
  latest.current = handle;
  return useCallback((...args) => latest.current(...args), []);
}
