import { useLayoutEffect, useMemo, useState } from "preact/hooks";

/** Something that takes time to come. At first it has no value and has not failed. */
export interface Loaded<Value> {
  readonly value?: Value;
  readonly hasFailed: boolean;
}

/** Runs `load` at first and whenever `inputs` change, and redraws when it is done. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  inputs: readonly unknown[],
): Loaded<Value> {
  const promise = useMemo(load, inputs);
  const [settled, setSettled] = useState<Loaded<Value> & { promise: Promise<Value> }>();
  useLayoutEffect(() => {
    let isWanted = true;
    promise.then(
      (value) => isWanted && setSettled({ promise, value, hasFailed: false }),
      (error: unknown) => {
        console.error(error);
        if (isWanted) setSettled({ promise, hasFailed: true });
      },
    );
    return () => void (isWanted = false);
  }, [promise]);
  return settled?.promise === promise ? settled : { hasFailed: false };
}
