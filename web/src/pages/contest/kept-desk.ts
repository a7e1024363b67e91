// The dropped bots and the form outlive a reload, but not the tab: the files are still on the disk,
// and the next user of this computer must not find them.

import * as v from "valibot";
import { PLAYABLE } from "../../../../bots/playable";
import { parseJson } from "../../../../common/text";
import { BrowserStore } from "../../storage/browser-store";
import type { Drop } from "./roster";
import type { Terms } from "./terms";

const HEADER = { format: "recre-contest-desk", version: 1 } as const;
const ENTRY = "contest-desk.json";

/** A contest that is being prepared. */
export interface Desk {
  readonly drops: readonly Drop[];
  readonly terms?: Terms;
}

const text = v.string();
const typed = v.optional(text);
const DROP = v.object({
  withdrawn: v.array(text),
  bots: v.array(v.object({ name: text, extension: text, text })),
  leftOut: v.array(v.object({ file: text, reason: v.object({ en: text, fr: text }) })),
});
const TERMS = v.object({
  game: v.picklist(PLAYABLE.map(({ rules }) => rules.name)),
  given: v.record(text, v.unknown()),
  ...{ seed: typed, games: typed, maxTurns: typed, seconds: typed },
});
const DESK = v.object({
  format: v.literal(HEADER.format),
  version: v.literal(HEADER.version),
  drops: v.array(DROP),
  terms: v.optional(TERMS),
});

let isRefused = false;
const tab = new BrowserStore(
  () => sessionStorage,
  () => (isRefused = true),
);

/** What this tab held before it was reloaded. */
export function readDesk(): Desk {
  const kept = tab.read(ENTRY);
  const read = v.safeParse(DESK, kept.ok && parseJson(kept.value));
  if (!read.success) return { drops: [] };
  const { drops, terms } = read.output;
  return {
    drops: drops.map((drop) => ({ ...drop, files: [], answers: [] })),
    terms: terms && { ...terms, files: {} },
  };
}

/** Keeps a desk, and tells whether all of it was kept. A level's file and an open question are not. */
export function keepDesk({ drops, terms }: Desk): boolean {
  const hasFile = Object.keys(terms?.files ?? {}).length > 0;
  const hasQuestion = drops.some(({ leftOut }) => leftOut.some(({ choices }) => choices));
  const bare = drops.map(({ withdrawn, bots, leftOut }) => ({ withdrawn, bots, leftOut }));
  // An older list must not come back in the place of one that was too large.
  tab.remove(ENTRY);
  isRefused = false;
  tab.write(ENTRY, JSON.stringify({ ...HEADER, drops: bare, terms: hasFile ? undefined : terms }));
  return drops.length === 0 || !(isRefused || hasFile || hasQuestion);
}
