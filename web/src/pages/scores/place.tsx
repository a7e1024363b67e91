import type { VNode } from "preact";

import "./place.css";

/** A place in a ranking, or a dash for none. The first three are medals. */
export function Place({ rank }: { rank: number | undefined }): VNode {
  return (
    <span class="place" data-rank={rank}>
      {rank ?? "–"}
    </span>
  );
}
