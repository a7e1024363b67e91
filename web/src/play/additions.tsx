// What the site's pages add to the screens of every game.

import { PAGES } from "found:pages";
import type { VNode } from "preact";
import type { EndingProps, PageEntry, StartProps } from "../shell/page";
import { useLoaded } from "../ui/loaded";

/** The pages' additions to a start screen. */
export function StartAdditions(props: StartProps): VNode {
  return (
    <>
      {useAdditions((page) => page.loadStart?.()).map(({ Start }) => (
        <Start {...props} />
      ))}
    </>
  );
}

/** The pages' additions to an end screen. */
export function EndingAdditions(props: EndingProps): VNode {
  return (
    <>
      {useAdditions((page) => page.loadEnding?.()).map(({ Ending }) => (
        <Ending {...props} />
      ))}
    </>
  );
}

function useAdditions<Addition>(
  load: (page: PageEntry) => Promise<Addition> | undefined,
): Addition[] {
  const loadAll = (): Promise<Addition[]> =>
    Promise.all(Object.values(PAGES).flatMap((page) => load(page) ?? []));
  return useLoaded(loadAll, []).value ?? [];
}
