/** Does costly work when it is first asked for, and never again: it gives or throws the same. */
export function lazy<Value>(work: () => Value): () => Value {
  let done: { value: Value } | { error: unknown } | undefined;
  return () => {
    try {
      done ??= { value: work() };
    } catch (error) {
      done = { error };
    }
    if ("error" in done) throw done.error;
    return done.value;
  };
}
