// What the site's pages add to the screens of every game.

import { PAGES } from "found:pages";
import type { VNode } from "preact";
import type { EndingProps, PageEntry, StartProps } from "../pages/page";
import { useLoaded } from "../ui/loaded";

type Additions = Awaited<ReturnType<Required<PageEntry>["loadAdditions"]>>;

/** The pages' additions to a start screen. */
export function StartAdditions(props: StartProps): VNode {
  return <>{useAdditions().map(({ Start }) => Start && <Start {...props} />)}</>;
}

/** The pages' additions to an end screen. */
export function EndingAdditions(props: EndingProps): VNode {
  return <>{useAdditions().map(({ Ending }) => Ending && <Ending {...props} />)}</>;
}

function useAdditions(): Additions[] {
  const load = (): Promise<Additions[]> =>
    Promise.all(Object.values(PAGES).flatMap((page) => page.loadAdditions?.() ?? []));
  return useLoaded(load, []).value ?? [];
}
