import type { VNode } from "preact";
import { useId } from "preact/hooks";

/** What is under way, with a bar. Until a first part is `done`, the bar shows no amount. */
export function Progress({
  text,
  done,
  total,
}: {
  text: string;
  done?: number;
  total?: number;
}): VNode {
  const id = useId();
  return (
    <div class="field panel">
      <span id={id} role="status">
        {text}
      </span>
      {done ? (
        <progress value={done} max={total} aria-labelledby={id} />
      ) : (
        <progress key="unknown" aria-labelledby={id} />
      )}
    </div>
  );
}
