import type { VNode } from "preact";
import type { Usage } from "../../../games/core/words";
import { unbroken } from "../ui/typography";

/** Keys or commands, each beside what it does. */
export function Usages({ usages }: { usages: readonly Usage[] }): VNode {
  return (
    <dl class="usages">
      {usages.map(([what, meaning]) => (
        <div>
          <dt>
            <kbd>{what}</kbd>
          </dt>
          <dd>{unbroken(meaning)}</dd>
        </div>
      ))}
    </dl>
  );
}
