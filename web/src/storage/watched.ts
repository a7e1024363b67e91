import { useLayoutEffect, useReducer } from "preact/hooks";

/** A value that lives outside the components, and redraws those that use it when it changes. */
export class Watched<Value> {
  private readonly watchers = new Set<() => void>();

  constructor(private current: Value) {}

  get value(): Value {
    return this.current;
  }

  set(value: Value): void {
    this.current = value;
    for (const watcher of [...this.watchers]) watcher();
  }

  /** Calls `watcher` after each change, until the function that it returns is called. */
  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => void this.watchers.delete(watcher);
  }
}

/** The current value, in a component. */
export function useWatched<Value>(watched: Watched<Value>): Value {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const drawn = watched.value;
  useLayoutEffect(() => {
    if (watched.value !== drawn) redraw(undefined);
    return watched.watch(() => redraw(undefined));
  }, [watched]);
  return drawn;
}
