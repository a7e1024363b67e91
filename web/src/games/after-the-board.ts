import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../shell/preferences";

interface AfterTheBoardProps {
  /** Changes whenever the board does. */
  readonly beat: unknown;
  readonly children: ComponentChildren;
}

/**
 * For the words, buttons and scenery around a board's pieces. They change one frame later, so that
 * on a slow tablet the pieces are already on their way. With no motion, all changes at once.
 */
export function AfterTheBoard({ beat, children }: AfterTheBoardProps): ComponentChildren {
  const [painted, setPainted] = useState(beat);
  // Unlike a layout effect, this one waits for the paint.
  useEffect(() => setPainted(beat), [beat]);
  const shown = useRef(children);
  if (painted === beat || reducedMotion.value) shown.current = children;
  return shown.current;
}
