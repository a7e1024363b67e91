import type { VNode } from "preact";
import type { Usage } from "../../../games/core/words";

/** Keys or commands, each beside what it does. */
export function Usages({ usages }: { usages: readonly Usage[] }): VNode {
  return (
    <dl class="usages">
      {usages.map(([what, meaning]) => (
        <div>
          <dt>
            <kbd>{what}</kbd>
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
