import { h, type FunctionComponent } from "preact";
import { useMemo } from "preact/hooks";

/** The same component, drawn again only when one of its props is no longer the same value. */
export function memo<Props extends object>(
  component: FunctionComponent<Props>,
): FunctionComponent<Props> {
  // Preact skips an element that is the very one that it drew last time.
  return (props) => useMemo(() => h(component, props), Object.values(props));
}
