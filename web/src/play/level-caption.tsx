import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { levelIn } from "../../../games/core/levels/open";
import { levelHeading } from "../../../games/core/levels/words";
import type { StartProps } from "../shell/page";

import "./level.css";

/** A level's title and idea. Any other game has none. */
export function LevelCaption({
  game: { levels },
  settings,
  lang,
}: StartProps & { settings: object }): VNode | null {
  const level = useMemo(() => levelIn(levels, settings), [levels, settings]);
  if (!levels || !level) return null;
  const [title, idea] = levelHeading(levels, level, lang);
  return (
    <p class="level-caption">
      <b>{title}</b> <span>{idea}</span>
    </p>
  );
}
