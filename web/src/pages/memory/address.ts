// The memory game's address. A seed deals one game after another, so a link to any but the first
// also holds the dice as that game found them: `#/memory?seed=7&difficulty=hard&dice=…`.

import { dequal } from "dequal/lite";
import * as v from "valibot";
import { hashSeed, type RandomState } from "../../../../common/dice";
import { excerpt } from "../../../../common/format";
import type { Language } from "../../../../common/language";
import { fail, ok, type Result } from "../../../../common/result";
import { randomShape } from "../../../../common/shapes";
import { lookUp } from "../../../../common/vocabulary";
import { notOneOf } from "../../../../games/core/messages/settings";
import { GAME_WORDS } from "../../play/words";
import { makeAddress } from "../../shell/address";
import { SITE_WORDS } from "../../shell/words";
import { dealAt, HARD, type Deal, type Position } from "./position";

const KEYS = ["seed", "difficulty", "dice"];
const DIFFICULTIES = { easy: ["easy", "e", "facile"], hard: ["hard", "h", "difficile"] };

/** What an address asks for. */
export interface Asked {
  readonly seed?: string;
  readonly isHard?: boolean;
  readonly random?: RandomState;
}

/** The link to the game under way, or to the one whose result is on show, or else to the next. */
export function sharedAddress(position: Position): string {
  const { seed, result } = position;
  const { random, isHard } = result?.deal ?? dealAt(position);
  const words = random.map((word) => (word >>> 0).toString(16).padStart(8, "0"));
  return makeAddress("memory", {
    seed,
    difficulty: isHard ? "hard" : undefined,
    dice: dequal(random, hashSeed(seed)) ? undefined : words.join(""),
  });
}

/** What a query asks for, or what is wrong with it. */
export function readAddress(
  query: URLSearchParams,
  lang: Language,
): Result<Asked, { code: "badAddress"; message: string }> {
  const words = GAME_WORDS[lang].address;
  const refuse = (message: string): ReturnType<typeof readAddress> =>
    fail({ code: "badAddress", message });
  const unknown = [...query.keys()].find((key) => !KEYS.includes(key) && key !== "lang");
  if (unknown !== undefined) return refuse(words.noSuchOption(excerpt(unknown), KEYS.join(", ")));
  const twice = KEYS.find((key) => new Set(query.getAll(key)).size > 1);
  if (twice) return refuse(words.twice(twice));

  const [seed, difficulty, dice] = KEYS.map((key) => query.get(key) ?? undefined);
  const level = difficulty === undefined ? undefined : lookUp(DIFFICULTIES, difficulty);
  if (difficulty !== undefined && !level) {
    return refuse(notOneOf(difficulty, Object.keys(DIFFICULTIES), lang));
  }
  const random = dice?.match(/.{8}/g)?.map((word) => parseInt(word, 16) | 0);
  if (dice !== undefined && !(/^[\da-f]{32}$/i.test(dice) && v.is(randomShape(), random))) {
    return refuse(SITE_WORDS[lang].cutShort);
  }
  return ok({ seed: seed || undefined, isHard: level && level === "hard", random });
}

/** The one game that an address deals, if it says more than a seed. */
export function dealAsked({ isHard, random }: Asked, seed: string): Deal | undefined {
  if (isHard === undefined && !random) return undefined;
  return { random: random ?? hashSeed(seed), isHard: isHard ?? false };
}

/** A board in its menu, whose next game is this deal. */
export function positionBefore({ random, isHard }: Deal, seed: string): Position {
  return { seed, random, difficulty: isHard ? HARD : null, game: null, cursor: "D", result: null };
}
