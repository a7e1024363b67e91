// The two ways in which a match comes to be: it is dealt, or it is loaded.

import type { GameDefinition } from "./definition";
import type { GameTypes } from "./game";
import type { Language } from "../../common/language";
import { Match } from "./match";
import { PLAY_WORDS } from "./messages/play";
import { ok, type Result } from "../../common/result";
import type { BadSetting, Conflict, GivenSettings } from "./settings";
import { deal } from "./snapshot";
import type { ResumedSave } from "./storage/saved-games";

/** A match that is ready to play, and how it came to be. */
export interface Opening {
  readonly match: Match;
  /** What happened in the deal. */
  readonly events?: readonly GameTypes["event"][];
  /** A sentence to show first: that it was loaded, or what was read from a file. */
  readonly notice?: string;
  /** Whether it comes from a save, which may be somebody else's. */
  readonly isLoaded?: boolean;
  /** Its id among the saved games, if it came from there. */
  readonly savedId?: string;
  /** The revisions of its files before they were read, if another copy may have written since. */
  readonly savedRevisions?: string;
}

/** Deals a new match. */
export function dealMatch(
  { rules }: GameDefinition,
  given: GivenSettings,
  seed: string,
): Result<Opening, BadSetting | Conflict> {
  const settings = rules.checkSettings(given);
  const dealt = settings.ok ? deal(rules, settings.value, seed) : settings;
  if (!dealt.ok) return dealt;
  return ok({ match: new Match(rules, seed, dealt.value), events: dealt.value.events });
}

/** Opens a save that has been read and checked. */
export function loadMatch(
  { rules }: GameDefinition,
  save: ResumedSave,
  lang: Language,
  savedId?: string,
): Opening {
  const match = Match.restore(rules, save);
  const { loaded, journalDamaged, undoStops } = PLAY_WORDS[lang];
  const lostMoves = !match.isWhole && match.moves.length === 0;
  const notice = [loaded, save.isBehind && journalDamaged, lostMoves && undoStops];
  return { match, notice: notice.filter(Boolean).join(" "), isLoaded: true, savedId };
}

/** A short seed that is easy to read out to a class. */
export function randomSeed(): string {
  return String(100_000 + Math.floor(Math.random() * 900_000));
}
