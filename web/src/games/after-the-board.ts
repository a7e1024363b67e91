import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../shell/preferences";

interface AfterTheBoardProps {
  /** Changes whenever the board does. */
  readonly beat: unknown;
  readonly children: ComponentChildren;
}

/**
 * For the words and buttons around a board. They change one frame after it, so that on a slow
 * tablet its pieces are already on their way. With no motion, everything changes at once.
 */
export function AfterTheBoard({ beat, children }: AfterTheBoardProps): ComponentChildren {
  const [painted, setPainted] = useState(beat);
  // Unlike a layout effect, this one waits for the paint.
  useEffect(() => setPainted(beat), [beat]);
  const shown = useRef(children);
  if (painted === beat || reducedMotion.value) shown.current = children;
  return shown.current;
}
