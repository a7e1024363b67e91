import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { PageProps } from "../../shell/page";
import { Trouble, Waiting } from "../../ui/guard";
import { useLoaded } from "../../ui/loaded";
import { Bench } from "./bench";
import { WorkshopMap } from "./map";
import { EXERCISE_PLACE, placeAt } from "./places";
import { startPython } from "./python";

/** The workshop: its map at `#/workshop`, and a bench for each thing to program. */
export function Page({ lang, path, query }: PageProps): VNode {
  useLayoutEffect(() => void startPython(), []);
  const place = useMemo(() => (path.length > 0 ? placeAt(path, query) : undefined), [path, query]);
  if (path[0] === EXERCISE_PLACE) return <Exercise query={query} lang={lang} />;
  if (!place) return <WorkshopMap lang={lang} />;
  if (!place.ok) return <Trouble message={place.error.message[lang]} />;
  return <Bench place={place.value} query={query} lang={lang} />;
}

/** Only a pupil who was set an exercise loads what reads one. */
function Exercise(props: Omit<PageProps, "path">): VNode {
  const { value, hasFailed } = useLoaded(() => import("./exercise/screen"), []);
  return value ? <value.ExerciseScreen {...props} /> : <Waiting hasFailed={hasFailed} />;
}
