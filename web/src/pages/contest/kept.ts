// Finished contests: in memory for the page, and in IndexedDB for a reload. Each has its own entry,
// which never changes, so tabs have nothing to fight over.

import * as database from "idb-keyval";
import * as v from "valibot";
import type { Report } from "../../../../bots/contest/report";
import { Scorecard } from "../../../../bots/contest/scorecard";
import type { ContestSeed } from "../../../../bots/contest/seeds";
import { standingsOf } from "../../../../bots/contest/standings";
import type { BotFile, LeftOut } from "../../../../classroom/hand-ins/find-bots";
import { gameOf, PLAYABLE } from "../../../../bots/playable";
import type { Language } from "../../../../common/language";
import type { Terms } from "./terms";

/** The name and version of what is kept. */
export const CONTEST_FORMAT = { format: "recre-contest", version: 1 } as const;

/** A finished contest, as plain data. */
export interface Finished extends Readonly<typeof CONTEST_FORMAT> {
  readonly id: string;
  /** In milliseconds since 1970. */
  readonly endedAt: number;
  readonly terms: Terms;
  readonly bots: readonly BotFile[];
  readonly leftOut: readonly LeftOut[];
  readonly settings: object;
  readonly maxTurns: number;
  readonly seed: ContestSeed;
  readonly seeds: readonly string[];
  readonly cards: readonly Omit<Scorecard, "add" | "forfeited">[];
}

const READABLE = v.object({
  format: v.literal(CONTEST_FORMAT.format),
  version: v.literal(CONTEST_FORMAT.version),
  terms: v.object({ game: v.picklist(PLAYABLE.map(({ rules }) => rules.name)) }),
});

/** Those that the browser would not store. */
const unkept = new Map<string, Finished>();

let store: database.UseStore | undefined;

function opened(): database.UseStore {
  return (store ??= database.createStore(CONTEST_FORMAT.format, "contests"));
}

/** Every contest, the latest first. One of a later version is left alone. */
export async function listContests(): Promise<Finished[]> {
  const read = async (): Promise<Finished[]> => database.values(opened());
  const kept = (await read().catch(() => [])).filter((one) => v.is(READABLE, one));
  return [...kept, ...unkept.values()].sort((a, b) => b.endedAt - a.endedAt);
}

/** Keeps a contest, for this visit at least. */
export async function keepContest(contest: Finished): Promise<void> {
  try {
    await database.set(contest.id, contest, opened());
  } catch {
    unkept.set(contest.id, contest);
  }
}

/** Whether a contest would survive a reload. */
export function isKept({ id }: Finished): boolean {
  return !unkept.has(id);
}

/** Whether any contest would not. */
export function hasUnkept(): boolean {
  return unkept.size > 0;
}

/** Removes a contest, with its names and programs. */
export async function removeContest({ id }: Finished): Promise<void> {
  if (!unkept.delete(id)) await database.del(id, opened());
}

/** Removes every stored contest, whatever its version. */
export async function eraseContests(): Promise<void> {
  await database.clear(opened());
}

/** A contest as the command reports it. */
export function reportOf(contest: Finished, lang: Language): Report {
  const { terms, settings, maxTurns, seed, seeds, cards, leftOut } = contest;
  return {
    game: gameOf(terms),
    settings,
    maxTurns,
    givenSeed: terms.seed,
    seed,
    seeds,
    standings: standingsOf(cards.map((card) => Object.assign(new Scorecard(card.name), card))),
    leftOut: leftOut.map(({ file, reason }) => ({ file, reason: reason[lang] })),
  };
}
