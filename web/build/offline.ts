// Which files every visitor keeps for offline use, and which only those who open a page.

import type { OfflinePlan } from "../src/offline/plan";
import type { Asset } from "./page-build";
import type { Code } from "./scripts";

// An asset of more characters than this waits for its page to be opened, whatever the page.
const LARGE = 800_000;

/** An asset, and the script that holds it. */
export type PlacedAsset = Asset & { readonly file: string };

/** Shares out the scripts and the assets. Of the pages, only `usualPages` are kept for everyone. */
export function shareFiles(
  code: Code,
  assets: Readonly<Record<string, PlacedAsset>>,
  usualPages: readonly string[],
): Pick<OfflinePlan, "always" | "onceOpened"> {
  const pageScripts = new Set(Object.values(code.pages));
  /** All that a script may come to load, short of going to a page. */
  function reach(file: string, found = new Set<string>()): Set<string> {
    if (found.has(file)) return found;
    found.add(file);
    const later = (code.later[file] ?? []).filter((each) => !pageScripts.has(each));
    for (const each of [...(code.needs[file] ?? []), ...later]) reach(each, found);
    return found;
  }
  const pageOf = (name: string): string | undefined => /^(.*?)\//.exec(name)?.[1];
  const assetsOf = (page: string | undefined): PlacedAsset[] =>
    Object.entries(assets).flatMap(([name, asset]) => (pageOf(name) === page ? asset : []));

  const always = reach(code.engine, reach(code.main));
  for (const [page, script] of Object.entries(code.pages))
    if (usualPages.includes(page)) reach(script, always);
  for (const { file, text } of [undefined, ...usualPages].flatMap(assetsOf))
    if (text.length <= LARGE) always.add(file);

  const inApp = (file: string): string => `app/${file}`;
  const onceOpened = Object.entries(code.pages).map(([page, script]) => {
    const shared = Object.values(assets).filter(({ usedBy }) => usedBy?.includes(page));
    const files = [...reach(script), ...[...assetsOf(page), ...shared].map(({ file }) => file)];
    return [page, files.filter((file) => !always.has(file)).map(inApp)];
  });
  return { always: [...always].map(inApp), onceOpened: Object.fromEntries(onceOpened) };
}
