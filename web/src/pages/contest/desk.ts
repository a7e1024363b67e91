// The contest that is being prepared or played. It outlives the page, so that a slip of the finger
// on Back loses neither the bots nor minutes of play.

import { inEachLanguage, type Language, type Translated } from "../../../../common/language";
import { makeAddress } from "../../shell/address";
import { go, route } from "../../shell/router";
import { Watched } from "../../storage/watched";
import { hasUnkept, keepContest, removeContest, type Finished } from "./kept";
import { keepDesk, readDesk } from "./kept-desk";
import { playContest } from "./play";
import { entrantsOf, type Drop } from "./roster";
import { numberOf, type Terms } from "./terms";
import { WORDS } from "./words";

/** A contest under way. */
export interface Progress {
  readonly done: number;
  readonly total: number;
  stop(): void;
}

const kept = readDesk();

/** What has been dropped. */
export const drops = new Watched<readonly Drop[]>(kept.drops);

/** What the form holds. No game is chosen for the teacher: a wrong one would waste a whole contest. */
export const chosenTerms = new Watched<Terms | undefined>(kept.terms);

/** Set while a contest is played. */
export const progress = new Watched<Progress | undefined>(undefined);

/** Why the last contest could not be played. */
export const trouble = new Watched<Translated<string> | undefined>(undefined);

/** Whether the view for the projector is open. It stays so as a contest ends, to keep the suspense. */
export const isProjecting = new Watched(false);

let isDeskKept = true;
for (const part of [drops, chosenTerms]) {
  part.watch(() => (isDeskKept = keepDesk({ drops: drops.value, terms: chosenTerms.value })));
}

// The browser then asks before it reloads or closes the page.
addEventListener("beforeunload", (event) => {
  if (progress.value || !isDeskKept || hasUnkept()) event.preventDefault();
});

/** Plays the dropped bots' contest, keeps it, and shows it. */
export async function start(terms: Terms, lang: Language): Promise<void> {
  const bots = entrantsOf(drops.value).map(({ name, extension, text }) => ({
    name,
    extension,
    text,
  }));
  const leftOut = drops.value.flatMap((drop) =>
    drop.leftOut.map(({ file, reason }) => ({ file, reason })),
  );
  const stopper = new AbortController();
  const total = (bots.length + 1) * numberOf(terms, "games");
  let done = 0;
  const advance = (count: number): void =>
    progress.set({ done: (done += count), total, stop: () => stopper.abort() });
  trouble.set(undefined);
  advance(0);
  try {
    const played = await playContest({ terms, bots, leftOut }, lang, stopper.signal, advance);
    if (played.ok) await show(played.value);
    else trouble.set(played.error.message);
  } catch (error) {
    if (!stopper.signal.aborted) {
      console.error(error);
      trouble.set(inEachLanguage((each) => WORDS[each].failed));
    }
  }
  if (trouble.value || stopper.signal.aborted) isProjecting.set(false);
  progress.set(undefined);
}

async function show(contest: Finished): Promise<void> {
  await keepContest(contest);
  if (route.value.name === "contest") go(addressOf(contest));
}

/** Goes back to the form, with a finished contest's bots and terms. */
export function prepareAgain({ bots, terms }: Finished): void {
  drops.set([{ files: [], answers: [], withdrawn: [], leftOut: [], bots }]);
  chosenTerms.set(terms);
  go(makeAddress("contest"));
}

/** Deletes a finished contest, and the drops from which its bots came. */
export async function remove(contest: Finished): Promise<void> {
  await removeContest(contest);
  const played = new Set(contest.bots.map(({ text }) => text));
  drops.set(drops.value.filter(({ bots }) => !bots.some(({ text }) => played.has(text))));
  go(makeAddress("contest"));
}

/** Where a finished contest is shown. */
export function addressOf({ id }: Finished): string {
  return makeAddress(`contest/${id}`);
}
