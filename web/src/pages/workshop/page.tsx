import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { PageProps } from "../../shell/page";
import { Trouble } from "../../ui/guard";
import { Bench } from "./bench";
import { WorkshopMap } from "./map";
import { placeAt } from "./places";
import { startPython } from "./python";

/** The workshop: its map at `#/workshop`, and a bench for each thing to program. */
export function Page({ lang, path, query }: PageProps): VNode {
  useLayoutEffect(() => void startPython(), []);
  const place = useMemo(() => (path.length > 0 ? placeAt(path, query) : undefined), [path, query]);
  if (!place) return <WorkshopMap lang={lang} />;
  if (!place.ok) return <Trouble message={place.error.message[lang]} />;
  return <Bench place={place.value} query={query} lang={lang} />;
}
